import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FullScreen } from "./FullScreen.tsx";
import { Inspector, type InspectorProps } from "./Inspector.tsx";
import { afterRun, type Baseline, firstInspection, type Inspection, type Move } from "./inspection.ts";
import { ReadingContext } from "./reading.ts";

export type { Baseline };

interface Props extends InspectorProps {
  /** Heads the full screen. */
  title?: string;
  /** Leads the reader there, each time that it is a new object. */
  lead?: Partial<Inspection>;
}

/** A Run's tasks, with every view of each. The first failing task's cards render on the server. */
export function TaskInspector({ title = "Trace", lead, ...props }: Props) {
  const { tasks, onLine, onCompare } = props;
  const [state, setState] = useState(() => ({ tasks, run: 0, inspection: firstInspection(tasks) }));
  const isNew =
    tasks.length !== state.tasks.length || tasks.some((task, index) => task !== state.tasks[index]);
  const current = isNew
    ? { tasks, run: state.run + 1, inspection: afterRun(state.inspection, tasks) }
    : state;
  if (isNew) setState(current);
  const { inspection, run } = current;
  const move: Move = (change) =>
    setState((now) => ({ ...now, inspection: { ...now.inspection, ...change } }));

  const frame = useRef<HTMLDivElement>(null);
  const wasFull = useRef(false);
  useLayoutEffect(() => {
    const left = wasFull.current && !inspection.full;
    if (left) frame.current?.querySelector<HTMLElement>(".inspector")?.focus({ preventScroll: true });
    wasFull.current = inspection.full;
  }, [inspection.full]);
  useEffect(() => {
    if (inspection.view === "compare") onCompare?.();
  }, [inspection.view, onCompare]);

  useEffect(() => lead && move(lead), [lead]);

  if (tasks.length === 0)
    return <p class="trace-empty">Press Run to see what your harness does on each task.</p>;
  const inspector = <Inspector key={run} {...props} inspection={inspection} move={move} />;
  const reading = {
    onLine,
    truth: inspection.truth,
    query: inspection.view === "trace" ? inspection.query : "",
  };
  return (
    <div ref={frame} class="trace not-content">
      <ReadingContext.Provider value={reading}>
        {inspection.full ? (
          <FullScreen title={title} onClose={() => move({ full: false })}>
            {inspector}
          </FullScreen>
        ) : (
          inspector
        )}
      </ReadingContext.Provider>
    </div>
  );
}
