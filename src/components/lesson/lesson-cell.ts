/** All the script that a cell needs until the reader reaches for it. Keep its imports small. */
import { lessonProgress } from "../../storage/progress/lesson-progress.ts";
import { recordPaths } from "../../storage/store/records.ts";
import { hasStartedPython } from "../../workers/browser/cache.ts";
import type { Intent } from "./CellBox.tsx";
import { warmUp } from "./cells-service.ts";

// Someone who only reads is spared the download. Once that is done, starting costs little.
hasStartedPython().then(
  (has) => has && warmUp(),
  () => {},
);

/** What a press or a focus on the still page asked for, to be carried out once the cell is live. */
function intentOf({ type, target }: Event): Intent | undefined {
  if (!(target instanceof Element)) return undefined;
  const action = target.closest<HTMLElement>("[data-action]")?.dataset.action;
  if (type === "click" && (action === "run" || action === "check")) return { action };
  if (type === "pointermove" || !target.closest(".python-code")) return undefined;
  return { action: "edit", line: Number(target.closest<HTMLElement>("[data-line]")?.dataset.line ?? 1) };
}

function wakeWhenReached(element: HTMLElement): () => Promise<void> {
  const reached = new AbortController();
  const say = (text: string) => element.querySelector(".cell-fetching")?.replaceChildren(text);
  let intent: Intent | undefined;
  let waking: Promise<void> | undefined;

  function handOver(): Intent | undefined {
    reached.abort();
    say("");
    return intent;
  }

  async function bringToLife() {
    try {
      await (await import("./hydrate-cell.tsx")).hydrateCell(element, handOver);
    } catch {
      waking = undefined;
      if (intent) say("Not fetched. Check your connection, and reload the page.");
      intent = undefined;
    }
  }
  const wake = () => (waking ??= bringToLife());

  function onReach(event: Event) {
    // A finger that moves over a cell is only scrolling.
    if (event.type === "pointermove" && (event as PointerEvent).pointerType !== "mouse") return;
    intent = intentOf(event) ?? intent;
    if (intent) {
      say("Fetching the editor…");
      // Python need not wait for the editor.
      warmUp();
    }
    void wake();
  }

  /** The editor must not pull the focus back from a reader who has tabbed on. */
  function onLeave({ relatedTarget }: FocusEvent) {
    if (relatedTarget && intent?.action === "edit") intent = undefined;
  }

  for (const type of ["pointermove", "focusin", "click"]) element.addEventListener(type, onReach, reached);
  element.addEventListener("focusout", onLeave, reached);
  return wake;
}

const editedCells = recordPaths("drafts/");

for (const element of document.querySelectorAll<HTMLElement>("lesson-cell")) {
  const wake = wakeWhenReached(element);
  element.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.isContentEditable) element.dataset.typedIn = "";
  });
  // A cell that was edited on an earlier visit must show the reader's own code by the time it is read.
  void editedCells.then((paths) => {
    if (!paths.some((path) => path.endsWith(`/${element.dataset.id}`))) return;
    new IntersectionObserver((seen) => seen.some(({ isIntersecting }) => isIntersecting) && wake()).observe(
      element,
    );
  });
}

async function markDoneExercises() {
  const lessons = await lessonProgress.entries();
  const done = lessons.flatMap(([lesson, { passed }]) => passed.map((name) => `${lesson}/${name}`));
  for (const exercise of document.querySelectorAll<HTMLElement>("[data-exercise]"))
    exercise.toggleAttribute("data-done", done.includes(exercise.dataset.exercise ?? ""));
}

lessonProgress.onChange(markDoneExercises);
void markDoneExercises();
