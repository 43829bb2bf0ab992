import { historyFiles } from "./history.ts";
import { pluginListFile } from "./plugin-list.ts";
import { testTableFiles } from "./test-tables.ts";

/** The practice repository's long, regular files, by path. The rest of it is edited directly. */
export function longFiles(): [string, string][] {
  return [...historyFiles(), pluginListFile(), ...testTableFiles()].map(([path, text]) => [
    path,
    `${text.trimEnd()}\n`,
  ]);
}
