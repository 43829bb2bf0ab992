import type { TaskResult } from "../../trace/events.ts";
import { readRun } from "../../trace/run.ts";
import type { Step } from "../../trace/steps.ts";
import { CompareView } from "./CompareView.tsx";
import { DiagnosisView } from "./DiagnosisView.tsx";
import { type Baseline, type Inspection, type Move, toEvent } from "./inspection.ts";
import { RequestView } from "./RequestView.tsx";
import { ReadingContext } from "./reading.ts";
import { TokenView } from "./TokenView.tsx";

export interface DeeperProps {
  task: TaskResult;
  source: string;
  baselines: Baseline[];
  inspection: Inspection;
  move: Move;
}

function StepView({ task, inspection: { view, at = 0 }, move }: Omit<DeeperProps, "source" | "baselines">) {
  const run = readRun(task);
  const step = run.steps.findLast((one) => one.at <= at) ?? run.steps[0];
  if (!step)
    return (
      <p class="trace-empty">
        This run sent the model no request. Each call of <code>llm.chat</code> will show here.
      </p>
    );
  const onStep = (chosen: Step) => move({ view: "request", at: chosen.at });
  return view === "tokens" ? (
    <TokenView run={run} onStep={onStep} />
  ) : (
    <RequestView run={run} step={step} onStep={onStep} />
  );
}

/** The views that load on first use. */
export function DeeperView({ task, source, baselines, inspection, move }: DeeperProps) {
  if (inspection.view === "compare") {
    return (
      <CompareView
        task={task}
        index={inspection.task}
        source={source}
        baselines={baselines}
        chosen={inspection.baseline}
        onChoose={(baseline) => move({ baseline })}
      />
    );
  }
  if (inspection.view === "diagnose") {
    const firstFault = task.trace.findIndex((event) => event.type === "tool" && event.fault);
    return (
      <DiagnosisView
        task={task}
        asked={inspection.diagnosed}
        onAsk={() => move({ diagnosed: !inspection.diagnosed })}
        onEvent={(at) => move(toEvent(task.judged ? undefined : at))}
        onTruth={() => move({ ...toEvent(firstFault), truth: true })}
      />
    );
  }
  if (!task.judged) return <StepView task={task} inspection={inspection} move={move} />;
  return (
    <ReadingContext.Provider value={{}}>
      <p class="trace-hint">These are the steps of the run that was judged.</p>
      <StepView task={task.judged.run} inspection={inspection} move={move} />
    </ReadingContext.Provider>
  );
}
