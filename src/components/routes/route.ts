import type { CoursePage } from "../course/course-pages.ts";

/** A way through the course for one kind of learner. */
export interface Route {
  /** Stored with the learner's choice. */
  id: string;
  name: string;
  about: string;
  steps: CoursePage[];
  /** An estimate. */
  hours: number;
}

/** The first is followed until the learner chooses. */
export type Routes = [Route, ...Route[]];
