import { ownWords } from "./passages.ts";
import type { Step } from "./steps.ts";
import { toolNames } from "./threads.ts";
import { clip } from "./wording.ts";

/** Requests that continue one another, or one-off requests that all give the same order. */
export interface Conversation {
  /** "Main", "Sub-agent 2", "Summariser". */
  name: string;
  /** The start of its instructions, which says what it is for. */
  purpose: string;
  steps: Step[];
}

export const MAIN = "Main";

const ORDER_LENGTH = 40;

/** The first line of the harness's own that is more than a label. */
function purposeOf([first]: Step[]): string {
  const lines = ownWords(first?.passages.flat() ?? []).split("\n");
  return clip(lines.find((line) => /\w\s+\S+\s+\w/.test(line)) ?? lines[0] ?? "");
}

/** Equal for threads that were given the same job. */
const jobOf = (thread: Step[]): string =>
  `${toolNames((thread[0] as Step).event.request)} ${purposeOf(thread).slice(0, ORDER_LENGTH).replace(/\d+/g, "")}`;

const hasTools = (thread: Step[]) => thread.some(({ event }) => event.request.tools.length > 0);

const SUMMARISING = /summar|condens|compress|compact|shorten/i;

/** The first job that acts, or failing that, talks. Several threads with one job are peers, and none leads. */
function mainOf(jobs: Step[][][]): Step[][] | undefined {
  const acting = jobs.filter((job) => job.some(hasTools));
  const talking = jobs.filter((job) => job.some((thread) => thread.length > 1));
  return (acting.length > 0 ? acting : [...talking, ...jobs]).find((job) => job.length === 1);
}

const inOrder = (steps: Step[]) => steps.sort((one, other) => one.at - other.at);

function named(threads: Step[][]): Conversation[] {
  const jobs = [...Map.groupBy(threads, jobOf).values()];
  const main = mainOf(jobs);
  return jobs.flatMap((job) => {
    const purpose = purposeOf(job[0] as Step[]);
    const alone = jobs.length === 1 && !job.some(hasTools);
    if (job === main || alone) return [{ name: MAIN, purpose, steps: inOrder(job.flat()) }];
    if (job.some(hasTools))
      return job.map((steps) => ({ name: main ? "Sub-agent" : "Agent", purpose: purposeOf(steps), steps }));
    return [
      { name: SUMMARISING.test(purpose) ? "Summariser" : "Helper", purpose, steps: inOrder(job.flat()) },
    ];
  });
}

/** Each agent is a conversation. So are all the requests without tools that give one order. */
export function conversationsOf(sessions: Step[][][]): Conversation[] {
  const all = sessions.flatMap(named);
  // A restart begins the main conversation again, in the same lane.
  const [main, ...restarts] = all.filter(({ name }) => name === MAIN);
  main?.steps.push(...restarts.flatMap(({ steps }) => steps));
  const distinct = all
    .filter((one) => !restarts.includes(one))
    .sort((one, other) => (one.steps[0] as Step).at - (other.steps[0] as Step).at);
  return distinct.map((one) => {
    const namesakes = distinct.filter(({ name }) => name === one.name);
    return namesakes.length > 1 ? { ...one, name: `${one.name} ${namesakes.indexOf(one) + 1}` } : one;
  });
}
