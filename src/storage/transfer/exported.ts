import { drafts } from "../drafts/drafts.ts";
import { attempts } from "../progress/attempts.ts";
import { benchScores } from "../progress/bench.ts";
import { bestScores } from "../progress/best-scores.ts";
import { helpSeen } from "../progress/help-seen.ts";
import { lessonProgress } from "../progress/lesson-progress.ts";
import { rehearsals } from "../progress/rehearsals.ts";
import { routeChoice } from "../progress/route-choice.ts";
import type { Collection } from "../store/collection.ts";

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
