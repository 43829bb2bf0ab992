import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Answer } from "../../storage/progress/rehearsals.ts";
import { unpackTask } from "../../trace/packing.ts";
import { address } from "../address.ts";
import { type Inspection, toEvent } from "../trace/inspection.ts";
import { TaskInspector } from "../trace/TaskInspector.tsx";
import { DrillForm, SKIPPED } from "./DrillForm.tsx";
import { DrillVerdict } from "./DrillVerdict.tsx";
import { type Drill, withoutAsides } from "./drills.ts";
import { useArrival } from "./Heading.tsx";
import "./drill.css";

interface Props {
  id: string;
  /** Absent until it has been answered. */
  answer: Answer | undefined;
  onAnswer?(answer: Omit<Answer, "at">): void;
  /** The name of the button that leaves. */
  onward: string;
  onLeave(): void;
}

function LoadedDrill({ drill, answer, onAnswer, onward, onLeave }: Props & { drill: Drill }) {
  const [lead, setLead] = useState<Partial<Inspection>>();
  const side = useRef<HTMLElement>(null);
  const trace = useArrival<HTMLElement>(!answer);
  const answered = answer !== undefined;
  const task = useMemo(() => {
    const whole = unpackTask(drill.task);
    return answered ? whole : withoutAsides(whole);
  }, [drill, answered]);
  // The same element is not rendered again, so the clock never redraws a trace.
  const inspector = useMemo(
    () => (
      <TaskInspector
        tasks={[task]}
        source={answered ? drill.source : ""}
        baselines={[]}
        without={answered ? ["compare"] : ["compare", "diagnose"]}
        lead={lead}
      />
    ),
    [task, answered, lead],
  );
  return (
    <div class="drill">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard */}
      <section class="drill-trace" aria-label="The failed run" tabIndex={0} ref={trace}>
        <button type="button" class="button small drill-skip" onClick={() => side.current?.focus()}>
          Go to the questions
        </button>
        {inspector}
      </section>
      <section class="drill-side" aria-label="Your answer" tabIndex={-1} ref={side}>
        {answer ? (
          <DrillVerdict
            drill={drill}
            task={task}
            answer={answer}
            onShow={(at) => setLead({ ...toEvent(at), truth: true })}
            onward={onward}
            onLeave={onLeave}
          />
        ) : (
          <DrillForm drill={drill} task={task} onAnswer={(given) => onAnswer?.(given)} />
        )}
      </section>
    </div>
  );
}

/** One failed run beside its questions or, once they are answered, its verdict. */
export function DrillDesk(props: Props) {
  const { id, answer, onAnswer, onward, onLeave } = props;
  /** Null if it could not be fetched. */
  const [drill, setDrill] = useState<Drill | null>();

  function load() {
    setDrill(undefined);
    fetch(address(`generated/drills/${encodeURIComponent(id)}.json`))
      .then((response) => response.json())
      .then(setDrill, () => setDrill(null));
  }
  useEffect(load, [id]);

  if (drill) return <LoadedDrill {...props} drill={drill} />;
  if (drill === undefined) return <p class="workbench-empty">Fetching the trace…</p>;
  return (
    <div class="workbench-empty" role="alert">
      <h2>This trace could not be fetched</h2>
      <p>Check the connection. If the course has been updated since you started, the trace may be gone.</p>
      <p class="interview-buttons">
        <button type="button" class="button primary" onClick={load}>
          Try again
        </button>
        <button type="button" class="button" onClick={() => (answer ? onLeave() : onAnswer?.(SKIPPED))}>
          {answer ? onward : "Skip it"}
        </button>
      </p>
    </div>
  );
}
