import { PRACTICE_MODEL } from "../../models/chat.ts";
import type { BestScore } from "../../storage/progress/best-scores.ts";
import { Icon } from "../Icon.tsx";
import { outOf } from "../workbench/wording.ts";
import "./solved-marks.css";

function Mark({ name, where, scores }: { name: string; where: string; scores: BestScore[] }) {
  const [best] = scores.toSorted((a, b) => +b.solved - +a.solved || b.passed - a.passed);
  const state = best?.solved ? "Solved" : best ? "Not solved yet" : "Not submitted";
  const label = `${state} on ${where}${best ? `: best ${outOf(best)}` : ""}`;
  return (
    <span class={`solved-mark${best?.solved ? " pass" : ""}`} role="img" aria-label={label} title={label}>
      <Icon name={best?.solved ? "pass" : "untried"} />
      <span>{name}</span>
      {best && `${best.passed}/${best.total}`}
    </span>
  );
}

/** `scores` are one problem's, on one repository. */
export function SolvedMarks({ scores }: { scores: BestScore[] }) {
  const practice = scores.filter(({ model }) => model === PRACTICE_MODEL);
  const real = scores.filter(({ model }) => model !== PRACTICE_MODEL);
  return (
    <span class="solved-marks" data-pagefind-ignore>
      <Mark name="Practice" where="the practice model" scores={practice} />
      <Mark name="Real" where="a real model" scores={real} />
    </span>
  );
}
