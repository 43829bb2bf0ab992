/** Run this after changing a generator in this folder, and commit what it writes. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PRACTICE_FOLDER } from "../../src/cli/repository.ts";
import { longFiles } from "./long-files.ts";

for (const [path, text] of longFiles()) {
  const file = join(PRACTICE_FOLDER, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
