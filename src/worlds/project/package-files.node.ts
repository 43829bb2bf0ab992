import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The tree of `packages`, by path. `#package-files` is this module in Node, and its twin in the page. */
export async function packageFiles(): Promise<Record<string, string>> {
  const root = fileURLToPath(new URL("./packages/", import.meta.url));
  return Object.fromEntries(
    readdirSync(root, { recursive: true, encoding: "utf8" })
      .filter((path) => /\.(py|toml)$/.test(path))
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(root, path), "utf8")]),
  );
}
