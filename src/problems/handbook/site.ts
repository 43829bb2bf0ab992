/** A hosted service whose settings lead, file by file, to entries of a long handbook. */
import type { Random } from "../../basics/seeded.ts";
import { BIRDS, COLOURS, code } from "../overlays/invented-names.ts";

export const REGIONS = ["eu-north", "us-east", "ap-south"] as const;
export type Region = (typeof REGIONS)[number];

export const SETTINGS_MODULE = "deploy/site_settings.py";
/** Files between a setting and its entry. Each takes a step, and only the last names the entry. */
const HOPS = 4;
const ENTRIES_IN_A_CHAPTER = 22;

const PARTS = ["UPLOAD", "SEARCH", "EXPORT", "LOGIN", "REPORT", "MAILER", "IMPORT", "WEBHOOK"];
const MEASURES = ["TIMEOUT_MS", "QUEUE_LIMIT", "BATCH_SIZE", "CACHE_ROWS", "BACKOFF_MS"];

const OPENING = [
  "# Operations handbook",
  "The service runs in one region at a time. Each entry gives one limit for every region, and the limit in force is that of the region in service. A settings file names the entry that it uses.",
];
const CHAPTERS = [
  "Limits that were agreed with the platform team. Change them only in a planned window.",
  "Limits that came out of load tests. They are measured again after each large release.",
  "Limits that were set after incidents. Read the incident's report before you raise one.",
  "Limits that contracts with customers promise. Lowering one needs a month's notice.",
  "Limits that keep costs down. The finance team looks at them every quarter.",
  "Limits that the old data centre left behind. Nobody has found a reason to change them.",
];

export interface Entry {
  name: string;
  values: Record<Region, string>;
}

export interface Setting {
  name: string;
  /** In order, from the one that the module names. */
  trail: string[];
  entry: Entry;
}

/** An entry's values, as the handbook writes them. */
export const valuesText = ({ values }: Entry): string =>
  REGIONS.map((region) => `${values[region]} in ${region}`).join(", ");

/** Matches any entry's values, and captures one for each region. */
export const ANY_VALUES = new RegExp(REGIONS.map((region) => `(\\d+) in ${region}`).join(", "), "g");

export const ENTRY_POINTER = "This value depends on the region. See the handbook entry";

function drawEntries(random: Random): Entry[] {
  const names = random.shuffled(COLOURS.flatMap((colour) => BIRDS.map((bird) => `${colour}-${bird}`)));
  // No value occurs twice, so a wrong answer shows where it came from.
  const numbers = random.shuffled(Array.from({ length: 900 }, (_, at) => String((at + 100) * 10)));
  return names.slice(0, CHAPTERS.length * ENTRIES_IN_A_CHAPTER).map((name) => ({
    name,
    values: Object.fromEntries(REGIONS.map((region) => [region, numbers.pop()])) as Entry["values"],
  }));
}

function handbookOf(entries: Entry[]): string {
  const chapters = CHAPTERS.flatMap((about, at) => {
    const own = entries.slice(at * ENTRIES_IN_A_CHAPTER, (at + 1) * ENTRIES_IN_A_CHAPTER);
    const lines = own.map((entry) => `- Entry ${entry.name}: ${valuesText(entry)}.`);
    return [`## Chapter ${at + 1}`, about, lines.join("\n")];
  });
  return [...OPENING, ...chapters].join("\n\n");
}

function filesOf(settings: Setting[]): [string, string][] {
  const lines = settings.map(({ name, trail }) => `${name} = read_value("${trail[0]}")`).sort();
  const head = '"""Settings of the hosted service. Each value is kept in a file of its own."""';
  const trails = settings.flatMap(({ trail, entry }) =>
    trail.map((path, at): [string, string] => {
      const next = trail[at + 1];
      return [path, next ? `This value has moved to ${next}\n` : `${ENTRY_POINTER} ${entry.name}.\n`];
    }),
  );
  return [
    [SETTINGS_MODULE, [head, "", "from deploy.values import read_value", "", ...lines, ""].join("\n")],
    ...trails,
  ];
}

/** There are more settings than tasks, so that no search shows every trail at once. */
export function drawSite(random: Random): {
  handbook: string;
  settings: Setting[];
  files: [string, string][];
} {
  const entries = drawEntries(random);
  const names = random.shuffled(
    PARTS.flatMap((part) => MEASURES.map((measure) => `SITE_${part}_${measure}`)),
  );
  const settings = names.map((name, at) => ({
    name,
    trail: Array.from({ length: HOPS }, () => `deploy/values/${code(random)}.txt`),
    // Neighbours use different chapters, so that any few tasks need the whole handbook.
    entry: entries[
      (at % CHAPTERS.length) * ENTRIES_IN_A_CHAPTER + 3 * Math.floor(at / CHAPTERS.length)
    ] as Entry,
  }));
  return { handbook: handbookOf(entries), settings, files: filesOf(settings) };
}
