import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../content/problems/", import.meta.url));

/** A file in a problem's folder, such as `starter.py`. */
export const problemFile = (id: string, name: string): string => join(FOLDER, id, name);

export const problemIds = (): string[] =>
  readdirSync(FOLDER)
    .filter((id) => existsSync(problemFile(id, "starter.py")))
    .sort();
