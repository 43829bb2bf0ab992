/** A folder of long runbooks in prose, and one question that every one of them bears on. */
import type { Random } from "../../basics/seeded.ts";
import { BIRDS, COLOURS } from "../overlays/invented-names.ts";

export const RUNBOOK_COUNT = 12;
export const NONE = "NONE";
export const FAILED = "FAILED";

const SERVICES =
  "accounts basket billing catalog checkout coupons delivery gateway invoices ledger loyalty media orders payouts pricing profiles ratings receipts refunds sessions shipping stock support taxes".split(
    " ",
  );
const JOBS = ["exporter", "importer", "indexer", "mailer", "archiver", "scheduler", "resizer", "auditor"];

/** `JOB` and `VALUE` are filled in. A runbook takes any of the wordings, so no one search finds them all. */
const TOPICS = [
  {
    asks: "team is paged when the JOB fails",
    wordings: [
      "When the JOB fails, the pager goes to the team VALUE, by day or night.",
      "Any breakdown of the JOB wakes whoever is on call in the group VALUE.",
      "The people of VALUE get the alert whenever the JOB stops with an error.",
    ],
  },
  {
    asks: "bucket holds the logs of the JOB",
    wordings: [
      "The logs of the JOB are written to the bucket VALUE, and stay a month.",
      "To see what the JOB has logged, open the storage area called VALUE.",
      "Every line that the JOB prints is kept for later in the store VALUE.",
    ],
  },
  {
    asks: "flag turns the JOB off",
    wordings: [
      "To turn the JOB off in a hurry, set the feature flag VALUE to false.",
      "The kill switch VALUE stops the JOB within a minute of being thrown.",
      "You can disable the JOB at any time with the toggle named VALUE.",
    ],
  },
  {
    asks: "dashboard shows the health of the JOB",
    wordings: [
      "The health of the JOB is shown on the dashboard VALUE, minute by minute.",
      "Open the graphs at VALUE to learn whether the JOB is doing well.",
      "The monitoring page VALUE charts the speed and the errors of the JOB.",
    ],
  },
  {
    asks: "queue feeds work to the JOB",
    wordings: [
      "The JOB takes its work from the queue VALUE, the oldest item first.",
      "New items for the JOB wait in line on VALUE until it picks them up.",
      "Producers publish to VALUE, and that is where the JOB gets its input.",
    ],
  },
  {
    asks: "host is the standby for the JOB",
    wordings: [
      "The standby host for the JOB is VALUE, which is kept warm at all times.",
      "Should its own machine be lost, the JOB moves to the spare server VALUE.",
      "The box VALUE sits idle, ready to take the JOB over in an emergency.",
    ],
  },
  {
    asks: "account the JOB runs as",
    wordings: [
      "The JOB runs as the service account VALUE, which may do nothing else.",
      "Whatever the JOB does, it does under the identity of the user VALUE.",
      "The login that the JOB signs in with is VALUE, and no person shares it.",
    ],
  },
  {
    asks: "chat channel announces changes to the JOB",
    wordings: [
      "Changes to the JOB are announced in the chat channel VALUE a day ahead.",
      "Before you alter the JOB, post a message in the chat room VALUE.",
      "Join the conversation VALUE to hear of each new release of the JOB.",
    ],
  },
];

/** Matches every value of every runbook, and nothing else in them. */
export const ANY_VALUE = new RegExp(`\\b(?:${COLOURS.join("|")})-[a-z]+-\\d\\d\\b`, "gi");

export interface Runbook {
  /** Such as `billing.md`. */
  name: string;
  path: string;
  text: string;
  /** The right entry in the answer: a value, `NONE` or `FAILED`. */
  truth: string;
  /** The sentence that gives that value. */
  sentence?: string | undefined;
  /** All that it states, the answer included. */
  values: string[];
}

export interface Survey {
  question: string;
  /** The words of the question that say what to look for. */
  subject: string;
  folder: string;
  runbooks: Runbook[];
}

/** `silent` runbooks do not say, and one more cannot be read. */
export function drawSurvey(random: Random, folder: string, silent: number): Survey {
  const [job, topic] = [random.pick(JOBS), random.pick(TOPICS)];
  const used = new Set<string>();

  function freshValue(): string {
    const value = `${random.pick(COLOURS)}-${random.pick(BIRDS)}-${random.int(10, 99)}`;
    if (used.has(value)) return freshValue();
    used.add(value);
    return value;
  }

  function runbook(service: string, at: number): Runbook {
    const facts = JOBS.flatMap((one) =>
      TOPICS.map((about) => {
        const value = freshValue();
        const sentence = random.pick(about.wordings).replace("JOB", one).replace("VALUE", value);
        return { value, sentence, isAsked: one === job && about === topic };
      }),
    );
    const stated = random.shuffled(facts.filter(({ isAsked }) => at > silent || !isAsked));
    const asked = stated.find(({ isAsked }) => isAsked);
    const name = `${service}.md`;
    return {
      name,
      path: folder + name,
      text: [`# Runbook of the ${service} service`, "", ...stated.map(({ sentence }) => sentence), ""].join(
        "\n",
      ),
      truth: asked?.value ?? (at === 0 ? FAILED : NONE),
      sentence: asked?.sentence,
      values: stated.map(({ value }) => value),
    };
  }

  const subject = topic.asks.replace("JOB", job);
  const runbooks = random.shuffled(SERVICES).slice(0, RUNBOOK_COUNT).map(runbook);
  return {
    question: `For each runbook in \`${folder}\`, find out which ${subject}.`,
    subject,
    folder,
    runbooks: runbooks.sort((one, other) => (one.name < other.name ? -1 : 1)),
  };
}
