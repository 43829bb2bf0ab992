import { type Conversation, MAIN } from "../../trace/conversations.ts";
import type { Run } from "../../trace/run.ts";
import type { Step } from "../../trace/steps.ts";
import { count } from "../../trace/wording.ts";
import "./lanes.css";

export const isSide = (conversation: Conversation | undefined): boolean =>
  conversation !== undefined && conversation.name !== MAIN;

export const LaneName = ({ conversation }: { conversation: Conversation | undefined }) =>
  conversation ? (
    <span class="lane-name" data-side={isSide(conversation) || undefined}>
      {conversation.name}
    </span>
  ) : null;

const tokensIn = ({ steps }: Conversation): number => steps.reduce((sum, step) => sum + step.charged, 0);

interface Props {
  run: Run;
  current?: Step;
  onStep: (step: Step) => void;
}

/** A button for each step, in a row for each conversation. */
export function Lanes({ run: { conversations }, current, onStep }: Props) {
  const several = conversations.length > 1;
  return (
    <div class="lanes" data-several={several || undefined}>
      {conversations.map((conversation) => (
        <fieldset key={conversation.name} class="step-picker">
          <legend>
            {several ? (
              <>
                <LaneName conversation={conversation} />
                <span class="lane-size">
                  {count(conversation.steps.length, "step")}, {count(tokensIn(conversation), "token")}
                </span>
                <span class="lane-purpose">{conversation.purpose}</span>
              </>
            ) : (
              "Step"
            )}
          </legend>
          {conversation.steps.map((step) => (
            <button
              key={step.at}
              type="button"
              aria-label={`Step ${step.number}`}
              aria-pressed={step === current}
              onClick={() => onStep(step)}
            >
              {step.number}
            </button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
