import type { RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Inspection } from "./inspection.ts";

/** `scrollIntoView` would also move the page around the pane. */
function scrollPaneTo(target: Element | null | undefined): void {
  let pane = target?.parentElement;
  while (pane && getComputedStyle(pane).overflowY !== "auto") pane = pane.parentElement;
  if (!target || !pane) return void target?.scrollIntoView();
  const margin = Number.parseFloat(getComputedStyle(target).scrollMarginTop);
  pane.scrollBy(0, target.getBoundingClientRect().top - pane.getBoundingClientRect().top - margin);
}

function showEvent(root: Element, at: number): void {
  // An evaluator's task has two timelines, and the steps are in the last.
  const timeline = [...root.querySelectorAll(".trace-timeline")].at(-1);
  const target =
    timeline?.querySelector(`[data-section="${at}"]`) ?? timeline?.querySelector("[aria-current]");
  // Tabs and the toolbar keep the focus, so that they can be pressed again.
  const busy = root.querySelector("[role=tab]:focus, .inspector-toolbar :focus");
  if (!busy) target?.closest("li")?.focus({ preventScroll: true });
  scrollPaneTo(target);
}

/** A view opens at its top, however far down the last one was read. */
function showTop(root: Element): void {
  const [tabs, panel] = root.querySelectorAll(".inspector-views, .inspector-panel");
  if (tabs && panel && panel.getBoundingClientRect().top < tabs.getBoundingClientRect().top)
    scrollPaneTo(panel);
}

/** Keeps the scroll position and the focus with the reader as they move. */
export function usePlace(root: RefObject<HTMLElement>, { task, view, at, query, full }: Inspection): void {
  useLayoutEffect(() => {
    if (!root.current) return;
    if (view === "trace" && at !== undefined) showEvent(root.current, at);
    else showTop(root.current);
  }, [root, task, view, at, query]);

  // A change of view or task removes whatever had the focus, and the keys would stop working.
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !root.current?.contains(document.activeElement))
      root.current?.focus({ preventScroll: true });
  });

  // The dialog has opened only after the layout effects.
  useEffect(() => {
    if (!full || !root.current) return;
    root.current.focus({ preventScroll: true });
    scrollPaneTo(root.current.querySelector("[aria-current]"));
  }, [root, full]);
}
