import type { Random } from "../../basics/seeded.ts";
import type { Fact } from "../../repo/repository.ts";
import { code, literal } from "./invented-names.ts";

export const FEWEST_RECORDS = 8;
export const MOST_RECORDS = 10;
/** At about 18 tokens a line, a record is some 900 tokens. */
const LINES = 50;

const WHO = [
  "The release team",
  "The on-call engineer",
  "A reviewer",
  "The build team",
  "The docs team",
  "A new contributor",
];
const DID = ["went over", "asked about", "timed", "wrote up", "tidied", "compared notes on", "signed off"];
const WHAT = [
  "the nightly build",
  "the plugin loader",
  "the slow tests",
  "the cache layout",
  "the report format",
  "the start-up time",
  "the flaky jobs",
];
const OUTCOME = [
  "and left it as it was",
  "but took no decision",
  "and found nothing new",
  "and put it off for a week",
  "with no change to the plan",
];

const POINTERS = [
  (path: string) => `Next record: ${path}`,
  (path: string) => `The discussion continues in the next record, ${path}`,
  (path: string) => `For what was decided, see the next record: ${path}`,
];

/** Long records, each naming the next on a line that could be anywhere. Only the last gives the value. */
export function trailOfRecords(fact: Fact, random: Random) {
  const paths = Array.from(
    { length: random.int(FEWEST_RECORDS, MOST_RECORDS) },
    () => `records/${code(random)}.md`,
  );
  const files = paths.map((path, index): [string, string] => {
    const lines = Array.from(
      { length: LINES },
      () => `${[WHO, DID, WHAT, OUTCOME].map((words) => random.pick(words)).join(" ")}.`,
    );
    const next = paths[index + 1];
    lines[0] = "# Meeting record";
    lines[random.int(6, LINES - 5)] = next
      ? random.pick(POINTERS)(next)
      : `${fact.name} = ${literal(fact.value)}`;
    return [path, `${lines.join("\n")}\n`];
  });
  return { start: paths[0] as string, files: new Map(files) };
}
