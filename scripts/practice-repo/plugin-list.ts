import { seeded } from "../../src/basics/seeded.ts";

const SUBJECTS =
  `archives audio barcodes browsers caches calendars certificates clocks containers cookies currencies
  databases dataframes diagrams dns email feeds fonts forms gpus graphs images invoices locales maps migrations
  notebooks payments pdfs printers queues routers sensors sockets spreadsheets templates terminals video webhooks`.split(
    /\s+/,
  );

const KINDS: Record<string, (subject: string) => string> = {
  fake: (subject) => `In-memory stand-ins for ${subject}, reset before every test.`,
  fixtures: (subject) => `Ready-made fixtures for code that works with ${subject}.`,
  replay: (subject) => `Records a test's use of ${subject} once, and plays it back afterwards.`,
  diff: (subject) => `Readable failure messages when comparing ${subject}.`,
  guard: (subject) => `Fails any test that touches ${subject} without a mark that allows it.`,
  golden: (subject) => `Approved snapshots of ${subject}, with a viewer for changes.`,
  fuzz: (subject) => `Feeds damaged and unusual input to code that handles ${subject}.`,
  timer: (subject) => `Adds the time spent on ${subject} to the summary.`,
  pool: (subject) => `Shares costly set-up for ${subject} between shards.`,
  leaks: (subject) => `Reports what tests of ${subject} forget to release.`,
  lint: (subject) => `Collects ${subject} in the project as tests of their own validity.`,
  chaos: (subject) => `Makes ${subject} slow or unavailable at random, to test recovery.`,
  factory: (subject) => `Builds believable sample data for ${subject} from a seed.`,
  trace: (subject) => `Attaches a log of activity in ${subject} to each failure.`,
  matrix: (subject) => `Runs each marked test against several kinds of ${subject}.`,
  skip: (subject) => `Skips tests when the machine has no support for ${subject}.`,
};

export function pluginListFile(): [string, string] {
  const random = seeded("plugins");
  const entries = SUBJECTS.flatMap((subject) =>
    Object.entries(KINDS)
      .filter(() => random.float() < 0.85)
      .map(([kind, summary]) => {
        const name = `pocket-${subject}-${kind}`;
        const version = [random.int(0, 4), random.int(0, 19), random.int(0, 6)].join(".");
        const day = new Date(Date.UTC(2025, 8, -random.int(0, 1200))).toISOString().slice(0, 10);
        const state = random.pick([
          "stable",
          "stable",
          "in beta",
          "experimental",
          "looking for a maintainer",
        ]);
        return (
          `\`\`${name}\`\`\n    ${summary(subject)}\n\n` +
          `    Release ${version} of ${day}, for API level ${random.int(17, 23)}; ${state}.\n` +
          `    https://index.example.org/project/${name}\n`
        );
      }),
  );
  const introduction = `Plugins\n=======\n\nAll ${entries.length} plugins on this page are made up.\n`;
  return ["doc/en/reference/plugin_list.rst", [introduction, ...entries.sort()].join("\n")];
}
