import { attempts } from "./attempts.ts";
import { benchScores } from "./bench.ts";
import { bestScores } from "./best-scores.ts";
import type { Collection } from "./collection.ts";
import { drafts } from "./drafts.ts";
import { helpSeen } from "./help-seen.ts";
import { lessonProgress } from "./lesson-progress.ts";
import { rehearsals } from "./rehearsals.ts";
import { routeChoice } from "./route-choice.ts";

/** What a progress file holds. Each needs JSON values and a `merge` rule. The key and the settings stay out. */
export const EXPORTED: Collection<unknown>[] = [
  drafts,
  attempts,
  bestScores,
  lessonProgress,
  helpSeen,
  benchScores,
  rehearsals,
  routeChoice,
];
