import type { TaskResult } from "../../trace/events.ts";
import { ReadingContext } from "./reading.ts";
import { TaskCards, useSections } from "./TaskCards.tsx";

interface Props {
  result: TaskResult;
  onLine?: (line: number) => void;
}

/** One task's trace as cards. It reads well with no script at all. */
export function TraceView({ result, onLine }: Props) {
  const sections = useSections(result);
  return (
    <div class="trace not-content">
      <ReadingContext.Provider value={{ onLine }}>
        <TaskCards result={result} sections={sections} />
      </ReadingContext.Provider>
    </div>
  );
}
