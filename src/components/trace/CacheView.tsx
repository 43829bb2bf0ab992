import { placeText } from "../../trace/cache-use.ts";
import type { Difference } from "../../trace/events.ts";
import type { Run } from "../../trace/run.ts";
import type { Step } from "../../trace/steps.ts";
import { count, figure, percent } from "../../trace/wording.ts";
import type { ViewProps } from "./inspection.ts";
import { Marked, Sentence } from "./Marked.tsx";
import { WithSteps } from "./WithSteps.tsx";
import "./cache.css";

/** For a request that was not sent, what the cache would have held. */
const cachedIn = ({ reply, event: { cache } }: Step, rate: number): number =>
  reply?.usage.cached_tokens ?? Math.round((cache?.saved ?? 0) / (1 - rate));

const oneLine = (text: string) => text.replace(/\n+/g, " ↵ ");

function Parting({ difference: { after, was, now }, steps }: { difference: Difference; steps: number[] }) {
  return (
    <dl class="cache-parting">
      {[was, now].map((rest, side) => (
        <div key={side}>
          <dt>Step {steps[side]}</dt>
          <dd>
            <span class="muted">
              <Marked text={oneLine(after)} />
            </span>
            <span class="sr-only"> and then </span>
            <span class="cache-rest">
              <Marked text={oneLine(rest) || "(the end)"} />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function verdictOn({ event: { cache, request } }: Step): string {
  if (cache?.step === undefined) return "The first request: the cache is empty.";
  if (!cache.difference) return `It changes nothing of what step ${cache.step} sent.`;
  const place = placeText(cache.difference, request);
  return `It first differs from step ${cache.step} in ${place}, after ${count(cache.shared, "token")}:`;
}

function Steps({ run: { steps, budget }, onStep }: { run: Run; onStep: (step: Step) => void }) {
  const rate = budget.cachedRate ?? 0;
  const widest = Math.max(...steps.map(({ promptTokens }) => promptTokens));
  const sent = steps.reduce((sum, { promptTokens }) => sum + promptTokens, 0);
  const cached = steps.reduce((sum, step) => sum + cachedIn(step, rate), 0);
  return (
    <div class="cache">
      <p>
        <strong>{percent(cached, sent)}</strong> of the {count(sent, "token")} in these requests came from the
        cache.
      </p>
      <ol>
        {steps.map((step) => {
          const { at, number, promptTokens, charged, reply, event } = step;
          const hit = cachedIn(step, rate);
          const { step: earlier = 0, difference } = event.cache ?? {};
          return (
            <li key={at} data-missed={(difference && hit < promptTokens / 2) || undefined}>
              <p class="cache-head">
                <strong>Step {number}</strong>
                <span class="muted">
                  {figure(hit)} cached, {figure(promptTokens - hit)} new.{" "}
                  {reply ? "Counted" : "Not sent: it would count"} {figure(charged)}
                </span>
                <button type="button" class="trace-link" onClick={() => onStep(step)}>
                  See the request
                </button>
              </p>
              <div class="cache-bar" style={{ width: percent(promptTokens, widest) }}>
                <span style={{ width: percent(hit, promptTokens) }} />
              </div>
              <p>
                <Sentence text={verdictOn(step)} />
              </p>
              {difference && <Parting difference={difference} steps={[earlier, number]} />}
            </li>
          );
        })}
      </ol>
      <p class="trace-hint">
        The solid part of a bar is cached, and the striped part is new. Only the first difference is shown, so
        mending it may bring another to light.
      </p>
    </div>
  );
}

/** Where each request first differs from the prefix that the cache holds, and what that costs. */
export const CacheView = ({ task, move }: ViewProps) => (
  <WithSteps task={task}>
    {(run) => <Steps run={run} onStep={({ at }) => move({ view: "request", at })} />}
  </WithSteps>
);
