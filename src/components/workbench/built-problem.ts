import type { CollectionEntry } from "astro:content";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { marked } from "marked";
import type { Score } from "../../engine/score.ts";
import type { Problem } from "../../engine/task.ts";
import type { ProblemContent } from "./problem-content.ts";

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

const html = (markdown: string) => marked.parse(markdown, { async: false });

export async function problemContent(
  { id, budget, bar, visibleCount, hiddenCount }: Problem,
  statement: CollectionEntry<"problems">,
  explanation: CollectionEntry<"explanations">,
): Promise<ProblemContent> {
  return {
    id,
    summary: statement.data.summary,
    starter: sourceOf(id, "starter.py"),
    starterChecks: (await builtScore("starters", id)).checks,
    solution: sourceOf(id, "solutions/main.py"),
    hintsHtml: statement.data.hints.map(html),
    modelAnswerHtml: html(explanation.data.modelAnswer),
    followUps: explanation.data.followUps.map(({ question, answer }) => ({
      questionHtml: html(question),
      answerHtml: html(answer),
    })),
    visibleCount,
    hiddenCount,
    maxTokens: budget.maxTokens,
    bar,
    par: await builtScore("par", id),
  };
}
