import type { Run } from "../../trace/run.ts";
import type { Step } from "../../trace/steps.ts";
import {
  type StepTokens,
  sumParts,
  TOKEN_PARTS,
  type TokenPart,
  tokensByStep,
} from "../../trace/token-breakdown.ts";
import { count, figure, percent } from "../../trace/wording.ts";
import type { ViewProps } from "./inspection.ts";
import { LaneName } from "./Lanes.tsx";
import { WithSteps } from "./WithSteps.tsx";
import "./tokens.css";

const PART_NAMES: Record<TokenPart, string> = {
  instructions: "Instructions, wrapping",
  schemas: "Tool schemas",
  question: "Question",
  turns: "Earlier replies",
  old: "Old results",
  new: "New results",
  reply: "Reply",
};

const share = (part: number, whole: number) => `${(100 * part) / whole}%`;

interface RowProps {
  row: StepTokens;
  widest: number;
  budget: number;
  /** The right-hand end of the running total's scale. */
  scale: number;
  onStep: (step: Step) => void;
}

function Row({ row: { step, parts, total, running }, widest, budget, scale, onStep }: RowProps) {
  const present = TOKEN_PARTS.filter((part) => parts[part] > 0);
  const said = (part: TokenPart) => `${PART_NAMES[part]} ${figure(parts[part])}`;
  return (
    <button
      type="button"
      class="tokens-row"
      data-unsent={step.reply ? undefined : ""}
      onClick={() => onStep(step)}
    >
      <span class="tokens-step">
        <span class="sr-only">Step </span>
        {step.number}
      </span>
      <span class="tokens-stack">
        {present.map((part) => (
          <span
            key={part}
            data-part={part}
            title={said(part)}
            style={{ width: share(parts[part], widest) }}
          />
        ))}
      </span>
      <span class="tokens-figure">
        {figure(total)}
        <span class="sr-only">
          {" "}
          tokens{step.reply ? "" : ", not sent"}: {present.map(said).join(", ")}. So far
        </span>
      </span>
      <span
        class={`tokens-running ${running > budget ? "fail" : ""}`}
        style={{ "--budget": share(budget, scale) }}
      >
        <span style={{ width: share(running, scale) }} />
      </span>
      <span class={`tokens-figure ${running > budget ? "fail" : ""}`}>{figure(running)}</span>
    </button>
  );
}

function Chart({ run, onStep }: { run: Run; onStep: (step: Step) => void }) {
  const rows = tokensByStep(run);
  const spent = rows.at(-1)?.running ?? 0;
  const sums = sumParts(rows);
  const budget = run.budget.maxTokens;
  const widest = Math.max(1, ...rows.map(({ total }) => total));
  const scale = Math.max(1, budget, ...rows.map(({ running }) => running));
  const unsent = rows.find(({ step }) => !step.reply);
  return (
    <div class="tokens">
      <p class="tokens-total">
        <strong>{figure(spent)}</strong> of {figure(budget)} tokens, in {count(rows.length, "request")}
      </p>
      <ul class="tokens-legend">
        {TOKEN_PARTS.map((part) => (
          <li key={part}>
            <span class="tokens-swatch" data-part={part} />
            {PART_NAMES[part]}
            <span class="muted">
              {figure(sums[part])} · {percent(sums[part], spent)}
            </span>
          </li>
        ))}
      </ul>
      <div class="tokens-row tokens-head" aria-hidden="true">
        <span>Step</span>
        <span>Tokens in this step</span>
        <span>Running total, against the budget</span>
      </div>
      {run.conversations.map((conversation) => {
        const own = rows.filter(({ step }) => conversation.steps.includes(step));
        const cost = own.reduce((sum, { total }) => sum + total, 0);
        return (
          <div key={conversation.name}>
            {run.conversations.length > 1 && (
              <p class="tokens-lane">
                <LaneName conversation={conversation} />{" "}
                <span class="muted">
                  {count(cost, "token")} · {percent(cost, spent)}
                </span>
              </p>
            )}
            {own.map((row) => (
              <Row
                key={row.step.at}
                row={row}
                widest={widest}
                budget={budget}
                scale={scale}
                onStep={onStep}
              />
            ))}
          </div>
        );
      })}
      {unsent && (
        <p class="notice warn">
          Step {unsent.step.number} is counted here but was never sent: its {figure(unsent.total)} tokens
          would have passed the budget.
        </p>
      )}
      <p class="trace-hint">
        The model remembers nothing, so every step pays for the whole conversation again. Choose a bar to see
        its request.
        {rows.some(({ step }) => step.reply?.estimated) &&
          " The provider sent no count for some steps, so those are estimates."}
      </p>
    </div>
  );
}

/** Where the tokens went: a stacked bar for each step, and the running total against the budget. */
export const TokenView = ({ task, move }: ViewProps) => (
  <WithSteps task={task}>
    {(run) => <Chart run={run} onStep={({ at }) => move({ view: "request", at })} />}
  </WithSteps>
);
