import type { Policy } from "../../intent.ts";
import { listsHits } from "../../shapes/fill.ts";
import { listedAs } from "../../text/places.ts";
import { believeSorted } from "../lookup/belief.ts";
import { findClaims } from "../lookup/claims.ts";
import { findGoal } from "../lookup/goal.ts";
import { isRuledOut } from "../lookup/relevant.ts";

/** Asked for an entry on each search hit, it says what value the hit gives, and whether that counts. */
export const rateHits: Policy = (sight) => {
  if (sight.canAct || !sight.forms.some(listsHits)) return undefined;
  const goal = findGoal(sight);
  if (!goal?.name) return undefined;
  const claims = findClaims(sight, goal);
  const hits = sight.lines
    .filter(({ quoted }) => quoted)
    .map((line) => {
      const content = claims.find((claim) => claim.line === line)?.value;
      const counts = content !== undefined && !isRuledOut(line, sight);
      const place = { index: listedAs(line.raw), path: line.path, line: line.number, quote: line.text };
      return { ...place, subject: goal.name, content, verdict: counts, confidence: counts };
    });
  const values = { ...believeSorted(sight, goal)?.values, hits };
  const why = "It was asked about each hit, so it goes through them in order.";
  return { say: "I have gone through the hits.", values, wants: ["content", "verdict", "confidence"], why };
};
