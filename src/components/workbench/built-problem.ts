import type { CollectionEntry } from "astro:content";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { marked } from "marked";
import type { Score } from "../../engine/score.ts";
import type { Problem } from "../../engine/task.ts";
import type { FollowUp, ProblemContent, Runnable } from "./problem-content.ts";

const sources = import.meta.glob<string>("../../content/problems/*/{starter,solutions/main}.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

function sourceOf(id: string, file: string): string {
  const source = sources[`../../content/problems/${id}/${file}`];
  if (source === undefined) throw new Error(`Problem ${id} has no ${file}.`);
  return source;
}

/** False when the build could not fetch the problem's wheels, and so has no score for it. */
export const isBuilt = (id: string): boolean => existsSync(`public/generated/par/${id}.json`);

export async function builtScore(kind: "starters" | "par", id: string): Promise<Score> {
  return JSON.parse(await readFile(`public/generated/${kind}/${id}.json`, "utf8"));
}

export const html = (markdown: string): string => marked.parse(markdown, { async: false });

export const followUpOf = ({ question, answer }: { question: string; answer: string }): FollowUp => ({
  questionHtml: html(question),
  answerHtml: html(answer),
});

export async function runnable(
  { id, budget, bar, visibleCount, hiddenCount }: Problem,
  summary: string,
): Promise<Runnable> {
  const par = await builtScore("par", id);
  return { id, owner: id, summary, visibleCount, hiddenCount, maxTokens: budget.maxTokens, bar, par };
}

export async function problemContent(
  problem: Problem,
  statement: CollectionEntry<"problems">,
  explanation: CollectionEntry<"explanations">,
): Promise<ProblemContent> {
  const { id } = problem;
  return {
    ...(await runnable(problem, statement.data.summary)),
    starter: sourceOf(id, "starter.py"),
    starterChecks: (await builtScore("starters", id)).checks,
    solution: sourceOf(id, "solutions/main.py"),
    hintsHtml: statement.data.hints.map(html),
    modelAnswerHtml: html(explanation.data.modelAnswer),
    followUps: explanation.data.followUps.map(followUpOf),
  };
}
