/** The worked examples, from worst to best. Each is a file in `src/content/bench/examples`. */
export const EXAMPLES = {
  "no-memory": "No memory",
  latest: "The latest messages",
  retrieval: "Plain retrieval",
  "dated-retrieval": "Retrieval with dates and corrections",
} as const;

export type ExampleName = keyof typeof EXAMPLES;

const IMPORT = /^(?:import \w+|from (?!harness)\w+ import .+)\n/gm;
const MEMORY_SECTION = /(?<=^# -+ Your memory\n\n\n).*?(?=\n\n# -+ )/ms;

/** An example is only a memory. This puts it in the starter's place for one, to make a whole adapter. */
export function withMemory(starter: string, example: string): string {
  const rest = starter.replace(MEMORY_SECTION, "");
  const isUsed = (line: string) =>
    new RegExp(`\\b${/(\w+)\n/.exec(line)?.[1]}\\b`).test(rest.replace(IMPORT, ""));
  const wanted = new Set([...(starter.match(IMPORT) ?? []).filter(isUsed), ...(example.match(IMPORT) ?? [])]);
  const imports = ["import", "from"].flatMap((word) =>
    [...wanted].filter((line) => line.startsWith(word)).sort(),
  );
  return starter
    .replace(MEMORY_SECTION, () => `${example.replace(IMPORT, "").trim()}\n`)
    .replace(new RegExp(`(?:${IMPORT.source})+`, "m"), imports.join(""));
}
