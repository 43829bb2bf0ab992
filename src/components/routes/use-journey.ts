import { useEffect, useState } from "preact/hooks";
import { listRehearsals, type Rehearsal, rehearsals } from "../../storage/progress/rehearsals.ts";
import { chosenRoute, routeChoice } from "../../storage/progress/route-choice.ts";
import type { CoursePage } from "../course/course-pages.ts";
import { type Mark, type Marks, watchMarks } from "../course/progress.ts";
import { useStored } from "../data/use-stored.ts";
import { nextPage } from "./next-page.ts";
import type { Route, Routes } from "./route.ts";

export interface Journey {
  marks: Marks;
  route: Route;
  /** False while `route` is only the default. */
  chosen: boolean;
  /** Undefined once the route is finished. */
  next: CoursePage | undefined;
}

/** Not in `progress.ts`, which every lesson loads: the rehearsals' schema is too much script for that. */
function rehearsalMarks(newestFirst: Rehearsal[]): [string, Mark][] {
  return [...Map.groupBy(newestFirst, ({ round }) => round)].map(([round, goes]) => {
    const done = goes.some(({ state }) => state === "ended");
    return [`interview/${round}`, { done, label: done ? "Rehearsed" : "Started", at: goes[0]?.woundAt ?? 0 }];
  });
}

/** Where the learner is on their route. It follows progress in any tab. */
export function useJourney(routes: Routes): Journey {
  const [pageMarks, setPageMarks] = useState<Marks>(new Map());
  useEffect(() => watchMarks(setPageMarks), []);
  const marks = new Map([...pageMarks, ...rehearsalMarks(useStored(rehearsals, listRehearsals) ?? [])]);
  const choice = useStored(routeChoice, chosenRoute);
  const chosen = routes.find(({ id }) => id === choice?.route);
  const route = chosen ?? routes[0];
  return { marks, route, chosen: chosen !== undefined, next: nextPage(route.steps, marks, choice?.chosenAt) };
}
