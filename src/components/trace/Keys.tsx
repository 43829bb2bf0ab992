import { Fragment } from "preact";
import { type Inspection, type Move, toTask } from "./inspection.ts";

const KEYS: [keys: string[], meaning: string][] = [
  [["j", "k"], "Next, previous step"],
  [["n", "p"], "Next, previous task"],
  [["1–9"], "The views, in order"],
  [["/"], "Search the trace"],
  [["f"], "Full screen"],
  [["?"], "These keys"],
];

export function KeyList() {
  return (
    <div class="inspector-keys">
      <dl>
        {KEYS.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.map((key) => (
                <Fragment key={key}>
                  <kbd>{key}</kbd>{" "}
                </Fragment>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="trace-hint">
        They work while the focus is in this panel, so they never get in the editor’s way.
      </p>
    </div>
  );
}

interface Controls {
  inspection: Inspection;
  move: Move;
  taskCount: number;
  views: string[];
  byStep: (direction: 1 | -1) => void;
  search: () => void;
}

export function handleKey(
  event: KeyboardEvent,
  { inspection, move, taskCount, views, byStep, search }: Controls,
): void {
  const inFieldOrCard = (event.target as Element).closest("input, select, textarea, .trace-card dialog");
  if (inFieldOrCard || event.ctrlKey || event.metaKey || event.altKey) return;
  const byTask = (direction: number) => move(toTask((inspection.task + direction + taskCount) % taskCount));
  const actions: Record<string, () => void> = {
    j: () => byStep(1),
    k: () => byStep(-1),
    n: () => byTask(1),
    p: () => byTask(-1),
    "/": search,
    f: () => move({ full: !inspection.full }),
    "?": () => move({ keys: !inspection.keys }),
    ...Object.fromEntries(views.map((view, place) => [place + 1, () => move({ view })])),
  };
  const action = actions[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}
