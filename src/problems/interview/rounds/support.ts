import { seeded } from "../../../basics/seeded.ts";
import { LOOP_DETECTORS } from "../../../trace/detectors/sets.ts";
import timeOuts from "../../definitions/15.ts";
import injection from "../../definitions/17.ts";
import badArguments from "../../definitions/22.ts";
import { drawCase, type Shape } from "../../support/cases.ts";
import { supportTask } from "../../support/support-task.ts";
import { timeouts } from "../../support/timeouts.ts";
import { HIDDEN_OF_EACH, type Requirement, stagesOf } from "../stages.ts";

const SHAPES: Shape[] = ["one", "twoOrders", "twoEmails"];

const plainTickets: Requirement = {
  budget: badArguments.budget,
  visibleCount: SHAPES.length,
  detectors: LOOP_DETECTORS,
  drawTasks: ({ seed, hidden }) =>
    Array.from({ length: hidden ? HIDDEN_OF_EACH : SHAPES.length }, (_, index) => {
      const one = drawCase(seeded("support", seed, hidden, index), SHAPES[index % SHAPES.length] ?? "one");
      return supportTask(one, plainTickets.budget, timeouts(one, {}));
    }),
};

export default stagesOf("support", { usesRepository: false }, [
  plainTickets,
  badArguments,
  timeOuts,
  injection,
]);
