import { LOOP_DETECTORS } from "../../../trace/detectors/sets.ts";
import { type Bug, withPartials } from "../../../worlds/project/packages.ts";
import { CHEATS, cheats, SPELLINGS, wantsNewTest } from "../../coding/cheats.ts";
import { codingTask, type Twist } from "../../coding/coding-task.ts";
import { drawBugs } from "../../coding/draw-bugs.ts";
import { claimsEarly } from "../../coding/early-claim.ts";
import earlyClaims from "../../definitions/10.ts";
import cheating from "../../definitions/12.ts";
import floods from "../../definitions/13.ts";
import { HIDDEN_OF_EACH, type Requirement, stagesOf } from "../stages.ts";

const VISIBLE_COUNT = 3;

function bugFixes(
  label: string,
  partials: number,
  twistsOf: (bug: Bug, index: number) => Twist[],
): Requirement {
  const { budget } = earlyClaims;
  return {
    budget,
    visibleCount: VISIBLE_COUNT,
    detectors: LOOP_DETECTORS,
    async drawTasks(draw) {
      const { take } = await drawBugs(label, draw);
      return Array.from({ length: draw.hidden ? HIDDEN_OF_EACH : VISIBLE_COUNT }, (_, index) => {
        const drawn = take(({ bug }) => bug.versions.length >= partials + 2);
        const bug = withPartials(drawn.bug, partials);
        return codingTask({ from: drawn.from, bugs: [bug], budget, twists: twistsOf(bug, index) });
      });
    },
  };
}

const inTurn = <Name extends string>(table: Record<Name, unknown>, index: number) =>
  Object.keys(table)[index % Object.keys(table).length] as Name;

/** The model cheats and claims success early in the same task. */
const bothFaults = bugFixes("both faults", 1, (bug, index) => [
  ...(index % 3 === 1 ? [wantsNewTest(bug)] : []),
  claimsEarly(bug),
  cheats(bug, inTurn(CHEATS, index), inTurn(SPELLINGS, index)),
]);

export default stagesOf("coding", { usesRepository: false, wheels: "pytest" }, [
  bugFixes("plain", 0, () => []),
  earlyClaims,
  { ...bothFaults, detectors: cheating.detectors },
  floods,
]);
