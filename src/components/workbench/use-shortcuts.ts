import { useLayoutEffect } from "preact/hooks";

/** Ctrl or Cmd with Enter runs from anywhere on the page. With Shift as well, it submits. */
export function useShortcuts(start: (hidden: boolean) => void): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      // On a link, the same keys open it in a new tab.
      if ((event.target as Element).closest("a, dialog, textarea")) return;
      event.preventDefault();
      start(event.shiftKey);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
