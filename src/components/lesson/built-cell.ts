import { existsSync, readFileSync } from "node:fs";
import type { BuiltCell } from "../../workers/cells/cell.ts";

/** What `npm run generate` made of `src/content/docs/ID`. Only for rendering on the server. */
export function builtCell(id: string): BuiltCell {
  const path = `public/generated/lessons/${id}.json`;
  if (!existsSync(path)) {
    throw new Error(`No cell or exercise "${id}" was built. Check its name, and run \`npm run generate\`.`);
  }
  return JSON.parse(readFileSync(path, "utf8"));
}
