import type { TargetedSubmitEvent } from "preact";
import type { Answer } from "../../storage/progress/rehearsals.ts";
import type { TaskResult } from "../../trace/events.ts";
import { readRun } from "../../trace/run.ts";
import type { Drill } from "./drills.ts";
import { TurnRule } from "./TurnRule.tsx";

export const SKIPPED = { picked: null, rightStep: false, rightCause: false };

interface Props {
  drill: Drill;
  task: TaskResult;
  onAnswer(answer: Omit<Answer, "at">): void;
}

export function DrillForm({ drill, task, onAnswer }: Props) {
  function answer(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const picked = { step: Number(form.get("step")), cause: String(form.get("cause")) };
    onAnswer({ picked, rightStep: picked.step === drill.step, rightCause: picked.cause === drill.cause });
  }

  return (
    <form onSubmit={answer}>
      <fieldset>
        <legend>Which turn went wrong first?</legend>
        <div class="drill-steps">
          {readRun(task).steps.map(({ number }) => (
            <label key={number}>
              <input type="radio" name="step" value={number} required /> Step {number}
            </label>
          ))}
        </div>
        <details class="drill-rule">
          <summary>Which step counts?</summary>
          <div class="sl-markdown-content prose">
            <TurnRule />
          </div>
        </details>
      </fieldset>
      <fieldset>
        <legend>What was the cause?</legend>
        <div class="drill-causes">
          {drill.choices.map(({ id, text }) => (
            <label key={id}>
              <input type="radio" name="cause" value={id} required /> {text}
            </label>
          ))}
        </div>
      </fieldset>
      <p class="interview-buttons">
        <button type="submit" class="button primary">
          Answer
        </button>
        <button type="button" class="button quiet" onClick={() => onAnswer(SKIPPED)}>
          I don’t know
        </button>
      </p>
    </form>
  );
}
