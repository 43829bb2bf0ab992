import { type Comparison, comparisonOf, intervalText, points, rateOf } from "../../trace/trials.ts";
import { count, percent } from "../../trace/wording.ts";
import type { ViewProps } from "./inspection.ts";
import "./trials.css";

function Intervals({ gain, margin, marginByTrial, tasks, trials }: Comparison) {
  const reach = 1.1 * (Math.abs(gain) + Math.max(margin, marginByTrial)) || 1;
  const place = (share: number) => `${50 + (50 * share) / reach}%`;
  const rows = [
    { label: `Counting ${count(tasks.length, "task")}`, margin, sound: true },
    { label: `If all ${count(trials, "trial")} were independent`, margin: marginByTrial, sound: false },
  ];
  return (
    <dl class="trials-intervals">
      {rows.map(({ label, margin, sound }) => (
        <div key={label} data-sound={sound}>
          <dt>{label}</dt>
          <dd>
            {intervalText({ gain, margin })}, which {Math.abs(gain) > margin ? "leaves out" : "includes"} zero
            <span class="trials-axis" aria-hidden="true">
              <i style={{ left: place(gain - margin), right: place(-gain - margin) }} />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function ByTask({ tasks }: Pick<Comparison, "tasks">) {
  const leads = tasks
    .map((task) => ({ ...task, lead: rateOf(task.b) - rateOf(task.a) }))
    .sort((one, other) => other.lead - one.lead);
  const ahead = leads.filter(({ lead }) => lead > 0).length;
  const behind = leads.filter(({ lead }) => lead < 0).length;
  const summary = `B did better on ${count(ahead, "task")}, worse on ${behind}, and the same on ${leads.length - ahead - behind}.`;
  return (
    <figure class="trials-tasks">
      <figcaption>{summary} Each bar is one task: up for B, down for A.</figcaption>
      <svg viewBox={`0 -1 ${leads.length} 2`} preserveAspectRatio="none" role="img" aria-label={summary}>
        {leads.map(({ id, a, b, lead }, place) => (
          <rect
            key={id}
            x={place}
            y={Math.min(0, -lead)}
            width="0.8"
            height={Math.abs(lead)}
            data-ahead={lead > 0}
          >
            <title>{`${id}: A passed ${a.passes} of ${a.trials}, B ${b.passes} of ${b.trials}`}</title>
          </rect>
        ))}
        <line x2={leads.length} />
      </svg>
    </figure>
  );
}

/** What the evaluator's own trials show, and how sure one can be of it. */
export function TrialsView({ task }: ViewProps) {
  const compared = comparisonOf(task.trace);
  if (!compared)
    return <p class="trace-empty">Run both agents on the same tasks, and their comparison will show here.</p>;
  const { tasks, gain } = compared;
  const rate = (side: "a" | "b") =>
    percent(
      tasks.reduce((sum, one) => sum + rateOf(one[side]), 0),
      tasks.length,
    );
  return (
    <div class="trials">
      <p>
        A passed {rate("a")} and B {rate("b")}: <strong>{points(gain)} points</strong> for B.
      </p>
      <ByTask tasks={tasks} />
      <p class="trace-label">The 95% interval of that difference. The upright line is zero</p>
      <Intervals {...compared} />
    </div>
  );
}
