import { useState } from "preact/hooks";
import { finishReasonOf } from "../../models/chat.ts";
import type { Card } from "../../trace/card.ts";
import { eventCard } from "../../trace/event-cards.ts";
import { schemaChanges } from "../../trace/message-changes.ts";
import { optionsOf } from "../../trace/options.ts";
import { conversationOf, type Run } from "../../trace/run.ts";
import type { Step } from "../../trace/steps.ts";
import { callText, clip, count, figure } from "../../trace/wording.ts";
import { CopyButton } from "./CopyButton.tsx";
import { IconButton } from "./IconButton.tsx";
import type { ViewProps } from "./inspection.ts";
import { LaneName, Lanes } from "./Lanes.tsx";
import { LineLink } from "./LineLink.tsx";
import { PagedText } from "./LongText.tsx";
import { MessageRow, SchemaRow } from "./RequestRows.tsx";
import { requestSummary } from "./Timeline.tsx";
import { TraceCard } from "./TraceCard.tsx";
import { WithSteps } from "./WithSteps.tsx";

function changeSummary({ base, changes }: Step): string {
  if (!base) return "This request continues no other.";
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
    // A longer message that holds its results whole is best read as it is.
    if (carried.every(({ passed }) => passed?.share === 1 && passed.message.role !== "tool"))
      return undefined;
    return carried.map(({ event }) => event.result).join("\n\n");
  };
  const withheld = run.deliveries.filter(
    ({ at, asker, after, passed }) => !passed && at < step.at && (asker ?? after) === step.base,
  );
  const sent = "sent" in step.event && step.event.sent;
  const options = optionsOf(request);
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
      {options.length > 0 && (
        <>
          <p class="trace-heading">Options</p>
          <PagedText text={options.join("\n")} />
        </>
      )}
      {sent && (
        <details class="trace-fold">
          <summary>As it was posted to {clip(sent.path)}</summary>
          <PagedText text={JSON.stringify(sent.body, null, 2)} />
        </details>
      )}
      <p class="trace-heading">
        {step.reply ? "The reply" : "No reply"}{" "}
        {step.reply && <span class="muted">finish_reason: {finishReasonOf(step.reply)}</span>}
      </p>
      <TraceCard card={{ ...eventCard(run, step.event, step.at), line: null }} />
    </>
  );
}

interface Props {
  run: Run;
  step: Step;
  onStep: (step: Step) => void;
}

function StepRequest({ run, step, onStep }: Props) {
  const [raw, setRaw] = useState(false);
  const json = () => JSON.stringify(step.event.request, null, 2);
  return (
    <div class="request">
      <Lanes run={run} current={step} onStep={onStep} />
      <div class="request-head">
        <p>
          <strong>Step {step.number}</strong> <LaneName conversation={conversationOf(run, step)} />{" "}
          <span class="muted">{requestSummary(step)}</span>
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

/** The exact request of one step, with what changed since the one that it continues. */
export function RequestView({ task, inspection: { at = 0 }, move }: ViewProps) {
  return (
    <WithSteps task={task}>
      {(run) => (
        <StepRequest
          run={run}
          step={run.steps.findLast((one) => one.at <= at) ?? (run.steps[0] as Step)}
          onStep={(step) => move({ at: step.at })}
        />
      )}
    </WithSteps>
  );
}
