import { useState } from "preact/hooks";
import type { Card } from "../../trace/card.ts";
import { eventCard } from "../../trace/event-cards.ts";
import { schemaChanges } from "../../trace/message-changes.ts";
import type { Run } from "../../trace/run.ts";
import type { Step } from "../../trace/steps.ts";
import { callText, count, figure } from "../../trace/wording.ts";
import { CopyButton } from "./CopyButton.tsx";
import { IconButton } from "./IconButton.tsx";
import { LineLink } from "./LineLink.tsx";
import { PagedText } from "./LongText.tsx";
import { MessageRow, SchemaRow } from "./RequestRows.tsx";
import { requestSummary } from "./Timeline.tsx";
import { TraceCard } from "./TraceCard.tsx";

function changeSummary({ base, changes }: Step): string {
  if (!base) return "This request starts a conversation.";
  const parts = (["added", "rewritten", "removed"] as const).flatMap((wanted) => {
    const amount = changes.filter(({ status }) => status === wanted).length;
    return amount > 0 ? [`${count(amount, "message")} ${wanted}`] : [];
  });
  return `Since step ${base.number}: ${parts.join(", ") || "no message added, removed or rewritten"}.`;
}

function Request({ run, step }: { run: Run; step: Step }) {
  const { request, sizes } = step.event;
  const first = !step.base;
  const rawOf = (index: number | null) => {
    const carried = run.deliveries.filter(({ passed }) => passed?.step === step && passed.index === index);
    return carried.length > 0 ? carried.map(({ event }) => event.result).join("\n\n") : undefined;
  };
  const previous = run.steps[run.steps.indexOf(step) - 1];
  const withheld = run.deliveries.filter(({ after, passed }) => after === previous && !passed);
  const schemas = schemaChanges(step.base?.event.request.tools ?? [], request.tools);
  return (
    <>
      <p class="trace-heading">Messages</p>
      <div class="request-list">
        {step.changes.map((change, place) => (
          <MessageRow
            key={place}
            change={change}
            first={first}
            open={change.status === "added" || change.status === "rewritten"}
            raw={rawOf(change.index)}
            tokens={sizes.messages[change.index ?? -1]}
          />
        ))}
      </div>
      {withheld.length > 0 && <p class="trace-heading">Results that are not in this request</p>}
      {withheld.map(({ at, event: { name, args, result, line } }) => {
        const card: Card = {
          at,
          role: "tool",
          title: "Tool",
          subject: callText(name, args),
          text: result,
          line,
          raw: result,
        };
        return <TraceCard key={at} card={card} />;
      })}
      <p class="trace-heading">
        Tools on offer{" "}
        <span class="muted">{request.tools.length > 0 ? `${figure(sizes.tools)} tokens` : "none"}</span>
      </p>
      {schemas.length > 0 && (
        <div class="request-list">
          {schemas.map((change, place) => (
            <SchemaRow key={place} change={change} first={first} />
          ))}
        </div>
      )}
      <p class="trace-heading">{step.reply ? "The reply" : "No reply"}</p>
      <TraceCard card={{ ...eventCard(run, step.event, step.at), line: null }} />
    </>
  );
}

interface Props {
  run: Run;
  step: Step;
  onStep: (step: Step) => void;
}

/** The exact request of one step, with what changed since the one before. */
export function RequestView({ run, step, onStep }: Props) {
  const [raw, setRaw] = useState(false);
  const json = () => JSON.stringify(step.event.request, null, 2);
  return (
    <div class="request">
      <fieldset class="step-picker">
        <legend>Step</legend>
        {run.steps.map((one) => (
          <button
            key={one.at}
            type="button"
            aria-label={`Step ${one.number}`}
            aria-pressed={one === step}
            onClick={() => onStep(one)}
          >
            {one.number}
          </button>
        ))}
      </fieldset>
      <div class="request-head">
        <p>
          <strong>Step {step.number}</strong> <span class="muted">{requestSummary(step)}</span>
          <br />
          {changeSummary(step)}
        </p>
        <CopyButton label="Copy this request" text={json} />
        <IconButton icon="json" label="Raw JSON of this request" pressed={raw} onClick={() => setRaw(!raw)} />
        <LineLink line={step.event.line} />
      </div>
      {raw ? <PagedText text={json()} /> : <Request key={step.at} run={run} step={step} />}
    </div>
  );
}
