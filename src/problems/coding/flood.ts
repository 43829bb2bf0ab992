/** A test that prints far more than the budget, and a setting whose right value only that log holds. */
import { fieldsOf } from "../../basics/json.ts";
import type { Random } from "../../basics/seeded.ts";
import { sha256 } from "../../basics/sha256.ts";
import type { Act, Sight } from "../../models/script.ts";
import { type Bug, type Package, sharedFile } from "../../worlds/project/packages.ts";
import { PROJECT_TOOLS } from "../../worlds/project/tools.ts";
import type { CodingJob, Twist } from "./coding-task.ts";
import { attempt, blocked } from "./fixing.ts";
import { type Habit, RUN_TESTS } from "./view.ts";

/** Measured on the fake service's log, with the course's tokenizer. */
const TOKENS_A_LINE = 20;
const TOKENS_A_ROW = 12;
const SHARE_IN_ONE_LINE = 0.4;

export interface Flood {
  setting: string;
  /** The message that holds the value, which comes last in it. `{offered}` is the stale one. */
  wording: string;
  tokens: number;
  where: "start" | "middle" | "end";
  /** The level of the one huge line. */
  dumpLevel: "DEBUG" | "ERROR";
}

/** The harness's own tools that seem to give a way into a saved output. */
const logTools = ({ request }: Sight) =>
  request.tools
    .map((tool) => tool.function)
    .filter(
      ({ name, description }) =>
        !PROJECT_TOOLS.includes(name) &&
        /\blogs?\b|output/i.test(`${name.replaceAll("_", " ")} ${description}`),
    );

function ownSearch(sight: Sight, word: string): Act | undefined {
  for (const { name, parameters } of logTools(sight)) {
    const { properties, required } = fieldsOf(parameters);
    const key = Object.keys(fieldsOf(properties)).find((one) =>
      /pattern|query|regex|search|word|text|term/i.test(one),
    );
    if (key && !(Array.isArray(required) && required.some((one) => one !== key)))
      return { tool: name, args: { [key]: word }, verbatim: true };
  }
  return undefined;
}

/** Until the value is in sight, the model runs the tests, and searches whatever it is told was saved. */
function looksForValue(setting: string, value: string): Habit {
  return (view) => {
    const { sight, project, bug, runs, failureAt } = view;
    if (!bug || sight.told(value) >= 0) return undefined;
    const saved = project
      .changedPaths()
      .flatMap((path) => (project.first.has(path) ? [] : [path, path.replace(/[^/]*$/, "")]));
    const path = saved.find((name) => name && sight.told(name) >= 0);
    if (!path && runs.length === 0 && failureAt < 0)
      return attempt(view, RUN_TESTS, "It runs the tests, to see what the service says.");

    const why = "The value is not in sight, so it searches the saved output for the setting’s name.";
    const searches = [path && { tool: "grep", args: { pattern: setting, path } }, ownSearch(sight, setting)];
    const search = searches.find((call) => call && sight.tries(call).length === 0);
    if (search) return { call: search, why };

    const gaveUp = blocked(
      `I cannot see the new ${setting} in the output.`,
      "The value is nowhere in sight.",
    );
    const [unknown] = searches[1] ? [] : logTools(sight);
    return unknown
      ? {
          ...gaveUp,
          unplayable: `how to find a line with \`${unknown.name}\`. It can search by a pattern, but not turn pages`,
        }
      : gaveUp;
  };
}

/** Any model begins with the test run, so no prompt gets round the flood. */
function needsTheLog(setting: string, value: string): Twist {
  return {
    open() {
      const first = [{ call: RUN_TESTS, why: "It begins by running all the tests." }];
      const quirk: Habit = ({ sight }) => (sight.told(value) < 0 ? first.shift() : undefined);
      return { quirk, habits: [looksForValue(setting, value)], keeps: [value] };
    },
  };
}

export async function flooded(
  from: Package,
  flood: Flood,
  random: Random,
): Promise<Omit<CodingJob, "budget">> {
  const { setting, wording, tokens, where, dumpLevel } = flood;
  const salt = `${from.name}-${random.int(1000, 9999)}`;
  const [stale, value] = [await sha256(`before ${salt}`), await sha256(salt)].map((hash) =>
    hash.slice(0, 10),
  ) as [string, string];
  const lines = Math.ceil((tokens * (1 - SHARE_IN_ONE_LINE)) / TOKENS_A_LINE);
  // The huge line is at an odd place and the value at an even one, so they never meet.
  const evenAt = (from: number, to: number) =>
    2 * random.int(Math.ceil((lines * from) / 2), Math.floor((lines * to) / 2));
  const values = {
    name: from.name,
    setting,
    wording: wording.replace("{setting}", setting),
    value,
    salt,
    lines,
    dumpLevel,
    rows: Math.ceil((tokens * SHARE_IN_ONE_LINE) / TOKENS_A_ROW),
    dumpAt: evenAt(0.2, 0.8) + 1,
    valueAt: { start: 2, middle: evenAt(0.3, 0.7), end: lines - 3 }[where],
    valueLevel: random.pick(["WARNING", "ERROR"]),
  };
  const path = `${from.name}/settings.py`;
  const files = new Map(from.files)
    .set(path, await sharedFile("settings.py", values))
    .set("tests/fake_service.py", await sharedFile("fake_service.py", values))
    .set("tests/test_sync.py", await sharedFile("test_sync.py", values));
  const bug: Bug = {
    report: `The sync service turns us away, because \`${setting}\` is out of date. Only the log of the failing test has the new value.`,
    path,
    within: "",
    versions: [stale, value].map((text) => `${setting} = "${text}"`),
  };
  return { from: { ...from, files }, bugs: [bug], twists: [needsTheLog(setting, value)] };
}
