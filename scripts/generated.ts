import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** What any result of running Python depends on. */
export const ENGINE_INPUTS = [
  "src/{basics,engine,graders,repo,worlds}/**",
  "src/models/{*.ts,practice/**,quirks/**,rules/**,wire/**}",
  "src/workers/{python,sandbox}/**",
  "src/trace/answer.ts",
  "package-lock.json",
];

function fingerprint(patterns: string[]): string {
  const hash = createHash("sha256");
  for (const path of globSync(patterns).sort()) {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest("hex");
}

async function write(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

/** Writes `public/generated/NAME`, unless the files that match `inputs` are as they were last time. */
export async function generate(
  name: string,
  inputs: string[],
  make: () => Promise<string | Uint8Array> | string | Uint8Array,
): Promise<void> {
  const output = `public/generated/${name}`;
  const stamp = `.cache/stamps/${name}`;
  const now = fingerprint(inputs);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === now) return;
  await write(output, await make());
  await write(stamp, now);
}
