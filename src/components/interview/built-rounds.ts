/** What the build hands to the interview's pages. */
import { type CollectionEntry, getCollection } from "astro:content";
import { readFile } from "node:fs/promises";
import { BRIEFS, type Brief, HUNT_ID, STAGE_COUNT, stageId } from "../../problems/interview/ids.ts";
import { loadProblem } from "../../problems/load.ts";
import { followUpOf, html, runnable } from "../workbench/built-problem.ts";
import { DRILLS_IN_A_ROUND, type ListedDrill } from "./drills.ts";
import { type CodeContent, FORMATS, type ProblemLink, type Round, type TraceContent } from "./rounds.ts";

const sources = import.meta.glob<string>("../../content/interview/*/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

function sourceOf(file: string): string {
  const source = sources[`../../content/interview/${file}`];
  if (source === undefined) throw new Error(`The interview has no ${file}.`);
  return source;
}

async function linksTo(ids: string[]): Promise<ProblemLink[]> {
  const problems = await getCollection("problems", ({ id }) => ids.includes(id));
  return problems.map(({ id, data }) => ({ id, title: data.title }));
}

const byId = (one: { id: string }, other: { id: string }) => (one.id < other.id ? -1 : 1);

/** What each stage reveals, in order. A hunt has only its brief. */
export async function textsOf(round: string): Promise<CollectionEntry<"stages" | "huntBrief">[]> {
  return round === HUNT_ID ? getCollection("huntBrief") : stagesOf(round);
}

async function stagesOf(brief: string) {
  return (await getCollection("stages", ({ id }) => id.startsWith(`${brief}/`))).sort(byId);
}

async function buildRound(id: Brief): Promise<Round> {
  const { brief, summary } = (await stagesOf(id))[0]?.data ?? {};
  if (!brief || !summary) throw new Error(`${id}/1.mdx needs a brief and a summary.`);
  return { id, format: "build", title: brief, summary, parts: STAGE_COUNT };
}

const HUNT: Round = {
  id: HUNT_ID,
  format: "hunt",
  title: FORMATS.hunt.name,
  summary: "Someone else’s harness has three faults. All you have is what its users report.",
  parts: 1,
};

const TRACES: Round = {
  id: "traces",
  format: "traces",
  title: FORMATS.traces.name,
  summary: "Ten runs that failed. In each, find the first turn that went wrong, and say why.",
  parts: DRILLS_IN_A_ROUND,
};

export async function allRounds(): Promise<Round[]> {
  return [...(await Promise.all(BRIEFS.map(buildRound))), HUNT, TRACES];
}

/** The ids of the problems that grade a round's stages. */
export const problemsOf = ({ id, format, parts }: Round): string[] =>
  format === "build"
    ? Array.from({ length: parts }, (_, place) => stageId(id as Brief, place + 1))
    : format === "hunt"
      ? [HUNT_ID]
      : [];

export async function buildContent(round: Round): Promise<CodeContent> {
  const stages = (await stagesOf(round.id)).map(async ({ id, data }, place) => ({
    title: data.title,
    runnable: await runnable(await loadProblem(stageId(round.id as Brief, place + 1)), round.summary),
    reference: sourceOf(`${id}.py`),
    followUps: data.followUps.map(followUpOf),
    revisit: await linksTo(data.revisit),
  }));
  return { round, stages: await Promise.all(stages), faults: [] };
}

export async function huntContent(round: Round): Promise<CodeContent> {
  const stage = {
    title: "Mend the harness",
    runnable: await runnable(await loadProblem(HUNT_ID), round.summary),
    reference: sourceOf("hunt/harness.py"),
    followUps: [],
    revisit: [],
  };
  const faults = (await getCollection("huntFaults")).sort(byId).map(async ({ id, data, body = "" }) => ({
    name: id,
    title: data.title,
    symptomHtml: html(data.symptom),
    explanationHtml: html(body),
    clean: data.clean,
    faulty: data.faulty,
    followUps: [followUpOf(data.followUp)],
    revisit: await linksTo(data.revisit),
  }));
  return { round, stages: [stage], faults: await Promise.all(faults) };
}

export async function traceContent(round: Round): Promise<TraceContent> {
  const drills: ListedDrill[] = JSON.parse(await readFile("public/generated/drills/index.json", "utf8"));
  const explanations = await getCollection("explanations", ({ id }) =>
    drills.some((one) => one.problem === id),
  );
  const takeaways = explanations.map(async ({ id, data }) => {
    const revisit = await linksTo([id]);
    // Every problem asks the same questions, so each must say which it is about.
    const followUps = data.followUps
      .slice(0, 1)
      .map(({ question, answer }) => followUpOf({ question: `“${revisit[0]?.title}”: ${question}`, answer }));
    return [id, { followUps, revisit }];
  });
  return { round, drills, takeaways: Object.fromEntries(await Promise.all(takeaways)) };
}
