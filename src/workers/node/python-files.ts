import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../python/", import.meta.url));

/** The tree of `src/workers/python`, by path. */
export function pythonFiles(): Record<string, string> {
  return Object.fromEntries(
    readdirSync(ROOT, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".py"))
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(ROOT, path), "utf8")]),
  );
}
