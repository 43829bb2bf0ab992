import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * A browser drops the focus when its holder is removed or hidden, and the keyboard starts again from the top.
 * Here it goes to the part of the workbench that held the control or, if that was closed, to the open tab.
 */
export function useKeptFocus(root: RefObject<HTMLElement>): void {
  useEffect(() => {
    const workbench = root.current;
    if (!workbench) return;
    let held: { control: Element; part: HTMLElement | null } | undefined;
    const note = () => {
      const control = document.activeElement;
      if (control) held = { control, part: control.closest<HTMLElement>(".workbench > [tabindex]") };
    };

    const observer = new MutationObserver((changes) => {
      if (!held?.part) return;
      const { control, part } = held;
      // Asking what is hidden lays the page out, which is too much for every keystroke.
      const closed = changes.some(({ type }) => type === "attributes") && !part.offsetParent;
      if (control.isConnected && !closed) return;
      if (document.activeElement !== control && document.activeElement !== document.body) return;
      const tab = document.getElementById(`tab-${workbench.dataset.tab}`);
      (closed ? tab : part)?.focus({ preventScroll: true });
    });
    observer.observe(workbench, { subtree: true, childList: true, attributeFilter: ["data-tab"] });
    addEventListener("focusin", note);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", note);
    };
  }, [root]);
}
