import { missesItsBar, type Score, usedNoModel } from "../engine/score.ts";

function headline({ hidden, solved, passed, total, needed, checks = [] }: Score): string {
  if (!hidden)
    return `${passed} of ${total} visible tasks passed.${solved ? " Add --submit for the hidden ones." : ""}`;
  const missed = checks.find(missesItsBar);
  const more = missed?.safety ? "every safety check must hold" : "each check must reach its own";
  const bar = `the bar is ${needed}${missed ? `, and ${more}` : ""}`;
  return `${solved ? "Solved" : "Not solved"}: ${passed} of ${total} hidden tasks passed; ${bar}.`;
}

const NO_MODEL_CALL = [
  "You passed without calling the model, and that counts: where plain code can do a job, it is often the better tool.",
  "Real questions come in more shapes than a pattern can match. This problem is practice for what goes wrong when you need the model.",
];

/** The end of a report: one of the three verdicts, and the counts behind it. */
export function verdictLines(score: Score, expectsModelCalls: boolean): string[] {
  const { unplayable, failures, checks = [], skipped, gaveUp } = score;
  if (unplayable) {
    return [
      "No score: the practice model (a simulator) cannot play this design. That is its limit, not a fault in your harness.",
      // A visible task has given its own.
      ...(score.hidden ? unplayable.map((reason) => `  ${reason}`) : []),
      "Try it on a real model, with --model.",
    ];
  }
  return [
    headline(score),
    ...Object.entries(failures).map(([kind, count]) => `  ${kind.replace("_", " ")}: ${count}`),
    ...checks.map(
      ({ name, safety, failed, total, needed }) =>
        `  ${safety ? "safety check" : "check"} "${name}": held on ${total - failed} of ${total}${needed ? `; its bar is ${needed}` : ""}`,
    ),
    ...(skipped ? [`The harness hung, so ${skipped} of these were not run.`] : []),
    ...(gaveUp ? [`The practice model (a simulator) gave up on ${gaveUp} of the failed tasks.`] : []),
    ...(expectsModelCalls && usedNoModel(score) ? NO_MODEL_CALL : []),
  ];
}
