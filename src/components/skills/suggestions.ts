import type { CoursePage } from "../course/course-pages.ts";
import { isOnRealModel, isSolved, type SubmittedProblem, wasHelped } from "./skills.ts";

export interface Suggestion {
  label: string;
  href: string;
  why: string;
}

/** What is worth doing beside `next`, the route's next step: at most one thing of each kind. */
export function suggestions(submitted: SubmittedProblem[], next: CoursePage | undefined): Suggestion[] {
  const newestFirst = submitted.toSorted((a, b) => b.best.at - a.best.at);
  const solved = newestFirst.filter(isSolved);
  const unfinished = newestFirst.find((one) => !isSolved(one) && one.page.path !== next?.path);
  const unexplained = solved.find((one) => wasHelped(one) && !one.help.debrief);
  const simulated = solved.find((one) => !isOnRealModel(one));
  return [
    unfinished && {
      label: `Finish ${unfinished.page.label}`,
      href: unfinished.page.href,
      why: `Your best Submit passed ${unfinished.best.passed} of ${unfinished.best.total}.`,
    },
    unexplained && {
      label: `Explain ${unexplained.page.label}`,
      href: `${unexplained.page.href}#debrief`,
      why: "You solved it with help. Putting the fix in your own words shows whether it has stuck.",
    },
    simulated && {
      label: `Try ${simulated.page.label} on a real model`,
      href: simulated.page.href,
      why: "So far it is solved only on the simulator. Connect a model in Settings first.",
    },
  ].filter((suggestion) => suggestion !== undefined);
}
