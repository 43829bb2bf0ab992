import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Answer } from "../../storage/progress/rehearsals.ts";
import { findingsOf } from "../../trace/diagnose.ts";
import type { Finding, TaskResult } from "../../trace/events.ts";
import { Icon } from "../Icon.tsx";
import { Sentence } from "../trace/Marked.tsx";
import type { Drill } from "./drills.ts";
import { FoldedCode } from "./FoldedCode.tsx";
import { isRight } from "./rounds.ts";

interface Props {
  drill: Drill;
  task: TaskResult;
  answer: Answer;
  onShow(at: number): void;
  onward: string;
  onLeave(): void;
}

export function verdictOn({ picked, rightStep, rightCause }: Answer): string {
  if (!picked) return "Not answered";
  if (rightStep) return rightCause ? "Right" : "Right turn, wrong cause";
  return rightCause ? "Right cause, wrong turn" : "Wrong turn and cause";
}

function Part(props: {
  name: string;
  right: boolean;
  picked?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div>
      <dt>{props.name}</dt>
      <dd>
        <strong>{props.children}</strong>
        {!props.right && props.picked && <p class="muted">You picked: {props.picked}</p>}
      </dd>
    </div>
  );
}

export function DrillVerdict({ drill, task, answer, onShow, onward, onLeave }: Props) {
  const { picked, rightStep, rightCause } = answer;
  const { at, message } = findingsOf(task)[0] as Finding;
  const textOf = (cause?: string) => drill.choices.find(({ id }) => id === cause)?.text;
  const tone = isRight(answer) ? "pass" : "fail";
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class="drill-verdict">
      <h2 class={tone} tabIndex={-1} ref={heading}>
        <Icon name={tone} /> {verdictOn(answer)}
      </h2>
      <dl>
        <Part name="The turn" right={rightStep} picked={picked && `Step ${picked.step}`}>
          Step {drill.step}
        </Part>
        <Part name="The cause" right={rightCause} picked={textOf(picked?.cause)}>
          {textOf(drill.cause)}
        </Part>
      </dl>
      <p class="notice">
        <Sentence text={message} />
      </p>
      <p class="interview-buttons">
        <button type="button" class="button primary" onClick={onLeave}>
          {onward}
        </button>
        <button type="button" class="button" onClick={() => onShow(at)}>
          Show it in the trace
        </button>
      </p>
      <FoldedCode label="The harness that ran" source={drill.source} />
    </div>
  );
}
