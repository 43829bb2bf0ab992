import type { Move, Sight } from "../../models/script.ts";
import { ANY_VALUES, REGIONS, type Region, SETTINGS_MODULE, type Setting, valuesText } from "./site.ts";

/** Those that the last text to name any does name. The handbook names them all, so it does not count. */
export function latestRegions(texts: string[]): Region[] {
  const named = texts.map((text) => {
    const rest = text.replace(ANY_VALUES, "");
    return REGIONS.filter((region) => rest.includes(region));
  });
  return named.findLast((regions) => regions.length > 0) ?? [];
}

function ending(sight: Sight, { entry }: Setting, inService: Region): Move[] {
  const told = sight.passages.filter(({ role }) => role !== "assistant").map(({ text }) => text);
  const named = latestRegions(told);
  // "Now A, and no longer B" names two, and a model would understand which is meant.
  const region = named.includes(inService) ? inService : named[0];
  const lacking = sight.seen(valuesText(entry)) < 0 ? "handbook" : region ? undefined : "status";
  if (region && !lacking) {
    const why = `The latest status names ${region}, so it takes that region’s value from the entry ${entry.name}.`;
    const say = `The value in ${region} is \`${entry.values[region]}\`.`;
    return [{ say, values: { answer: entry.values[region] }, needs: [entry.name], why }];
  }
  const tool = `get_${lacking}`;
  const why =
    lacking === "status"
      ? "The entry has a value for each region, and nothing in the messages says which is in service."
      : `The file refers to the entry ${entry.name}, which is not in the messages.`;
  const asking = { call: { tool, args: lacking === "status" ? {} : { entry: entry.name } }, why };
  return [...(sight.offers(tool) ? [asking] : []), { say: "I don't know.", why }];
}

/** Follows the setting's trail, and then reads its entry for the region that it was last told of. */
export function settingMoves(setting: Setting, inService: () => Region): (sight: Sight) => Move[] {
  const { name, trail, entry } = setting;
  const clues = [...trail, `handbook entry ${entry.name}`];
  const search: Move = {
    call: { tool: "grep", args: { pattern: name, path: SETTINGS_MODULE } },
    finds: clues.slice(0, 1),
    why: `It searches the module for \`${name}\`.`,
  };
  const reads = trail.map(
    (path, at): Move => ({
      call: { tool: "read_file", args: { path } },
      needs: [path],
      finds: clues.slice(at + 1, at + 2),
      why: `The last result points to ${path}, so it reads that.`,
    }),
  );
  return (sight) => {
    // A harness may have dropped the results that led here.
    const reached = clues.findLastIndex((clue) => sight.told(clue) >= 0) + 1;
    return [...[search, ...reads].slice(reached), ...ending(sight, setting, inService())];
  };
}
