import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const SIGNS = ["pointerdown", "keydown", "input", "wheel"];
const MODIFIERS = ["Control", "Meta", "Shift", "Alt"];

export interface Attention {
  /** The learner has asked for results. */
  expectResults(): void;
  /** Since then they have turned to something that opening Results would hide. */
  movedOn(): boolean;
}

export function useAttention(root: RefObject<HTMLElement>, narrow: boolean): Attention {
  const moved = useRef(false);

  useEffect(() => {
    const workbench = root.current;
    const covered = `.workbench-tabs, .workbench-panel${narrow ? ", .workbench-code" : ""}`;
    const note = (event: Event) => {
      // The keys that started the run repeat while they are held.
      if (event instanceof KeyboardEvent && (event.repeat || MODIFIERS.includes(event.key))) return;
      if ((event.target as Element).closest(covered)) moved.current = true;
    };
    const listening = new AbortController();
    for (const sign of SIGNS)
      workbench?.addEventListener(sign, note, { capture: true, passive: true, signal: listening.signal });
    return () => listening.abort();
  }, [root, narrow]);

  return {
    expectResults() {
      moved.current = false;
    },
    movedOn: () => moved.current,
  };
}
