import { useEffect, useState } from "preact/hooks";
import { attemptNotes, type ModelStatus, type Wait } from "../../models/real/choice.ts";
import { formatAmount, formatTokens, formatUsd } from "../../models/real/cost.ts";
import { replacementFor } from "../../models/real/known-models.ts";
import { Sentence } from "../trace/Marked.tsx";
import { RetirementNotice, switchSavedModel } from "./RetirementNotice.tsx";
import "./model-activity.css";

/** What a real model is costing and waiting for. Nothing for the practice model, which sends no status. */
export function ModelActivity({ status }: { status: ModelStatus | null | undefined }) {
  if (!status) return null;
  const { retired, waiting, unanswered } = status;
  return (
    <div class="model-activity">
      {waiting && <Countdown wait={waiting} />}
      {!waiting && unanswered?.overdueSince && (
        <Overdue host={unanswered.host} since={unanswered.overdueSince} />
      )}
      {status.fresh + status.cached > 0 && <p class="muted">{usedSoFar(status).join(" · ")}</p>}
      {attemptNotes(status).map((note) => (
        <p class="muted" key={note}>
          <Sentence text={note} />
        </p>
      ))}
      {retired && (
        <RetirementNotice
          model={retired}
          retirement={{ gone: true, replacement: replacementFor(retired) }}
          onSwitch={switchSavedModel}
        />
      )}
    </div>
  );
}

function usedSoFar({ tokens, estimated, costUsd, cached, fresh, today }: ModelStatus): string[] {
  const parts = [`This run: ${estimated ? "about " : ""}${formatTokens(tokens)}`];
  parts.push(!today ? "free" : costUsd === null ? "price unknown" : formatUsd(costUsd));
  if (cached) parts.push(`${cached} of ${cached + fresh} replies from the cache`);
  if (today)
    parts.push(`Today: ${formatAmount(today.spent, today.unit)} of ${formatAmount(today.cap, today.unit)}`);
  return parts;
}

function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

function Overdue({ host, since }: { host: string; since: number }) {
  const seconds = Math.round((useNow() - since) / 1000);
  return (
    <p class="notice warn">
      <span role="status">{host} has not answered a request</span> <span role="timer">for {seconds} s.</span>{" "}
      Waiting does not count against a task’s seconds, and Stop keeps every reply so far.
    </p>
  );
}

function Countdown({ wait }: { wait: Wait }) {
  const seconds = Math.max(1, Math.ceil((wait.until - useNow()) / 1000));
  return (
    <p class="notice warn">
      <span role="status">{wait.reason}.</span> <span role="timer">Next try in {seconds} s.</span> Waiting
      does not count against a task’s seconds.
    </p>
  );
}
