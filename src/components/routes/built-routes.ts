/** What the build hands to the pages that show a route. */
import { getEntry } from "astro:content";
import { CHAPTER_NAMES } from "../course/chapters.ts";
import { type CoursePage, coursePages } from "../course/course-pages.ts";
import { allRounds } from "../interview/built-rounds.ts";
import { FORMATS, roundAddress } from "../interview/rounds.ts";
import { lessonMinutes, MINUTES } from "./minutes.ts";
import type { Route, Routes } from "./route.ts";

const INTERVIEW_WEEK = [
  "problems/02",
  "problems/04",
  "interview/traces",
  "problems/10",
  "problems/15",
  "problems/17",
  "problems/19",
  "interview/hunt",
  "problems/23",
  "problems/25",
  "interview/coding",
  "interview/support",
];

interface Step {
  page: CoursePage;
  minutes: number;
}

async function stepOf(page: CoursePage): Promise<Step> {
  if (page.kind !== "lesson")
    return { page, minutes: page.kind === "problem" ? MINUTES.problem : MINUTES.bench };
  return { page, minutes: lessonMinutes((await getEntry("docs", page.path))?.body ?? "") };
}

/** Shortest first. */
async function rehearsalSteps(): Promise<Step[]> {
  const steps = (await allRounds()).map(({ id, format, title }): Step => {
    const { name, minutes } = FORMATS[format];
    const label = title === name ? name : `${name}: ${title}`;
    const page = { kind: "rehearsal", path: `interview/${id}`, href: roundAddress(id), label } as const;
    return { page, minutes: minutes + MINUTES.debrief };
  });
  return steps.sort((a, b) => a.minutes - b.minutes);
}

/** All that there is to do, by chapter. The interview's rounds stand in for its front page. */
export async function stepsByChapter() {
  const { chapters } = await coursePages();
  return Promise.all(
    chapters.map(async ({ chapter, pages }) => ({
      chapter,
      steps: await (chapter === "Interview" ? rehearsalSteps() : Promise.all(pages.map(stepOf))),
    })),
  );
}

const along = (steps: Step[]): Pick<Route, "steps" | "hours"> => ({
  steps: steps.map(({ page }) => page),
  hours: Math.round(steps.reduce((sum, { minutes }) => sum + minutes, 0) / 60),
});

export async function builtRoutes(): Promise<Routes> {
  const chapters = await stepsByChapter();
  const between = (first: (typeof CHAPTER_NAMES)[number], last: typeof first) => {
    const names: string[] = CHAPTER_NAMES.slice(
      CHAPTER_NAMES.indexOf(first),
      CHAPTER_NAMES.indexOf(last) + 1,
    );
    return chapters.flatMap(({ chapter, steps }) => (names.includes(chapter) ? steps : []));
  };
  const all = between("The loop", "Interview");
  const stepAt = (path: string) => {
    const step = all.find(({ page }) => page.path === path);
    if (!step) throw new Error(`A route names ${path}, and there is no such page.`);
    return step;
  };
  return [
    {
      id: "new",
      name: "I am new to this",
      about: "The whole course, from what a model is. Each lesson comes before the problems that need it.",
      ...along(all),
    },
    {
      id: "built",
      name: "I have built agents",
      about:
        "Skips the loop and the early lessons. Then what breaks in production: side effects, safety, the wire, scale.",
      ...along([
        ...between("Context", "Memory").filter(({ page }) => page.kind === "problem"),
        ...between("Agents that act", "Measuring"),
      ]),
    },
    {
      id: "interview",
      name: "I have an interview this week",
      about:
        "One problem on each big theme, with timed rehearsals in between. It assumes that you know tool calling.",
      ...along(INTERVIEW_WEEK.map(stepAt)),
    },
  ];
}
