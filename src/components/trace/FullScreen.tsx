import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { ReadingContext } from "./reading.ts";
import "./full-screen.css";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog that fills the window. The browser holds the focus inside it, and gives it back. */
export function FullScreen({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const reading = useContext(ReadingContext);
  // The editor can be seen, and take the focus, only once this has gone.
  const leaveFor = (line: number) => {
    onClose();
    requestAnimationFrame(() => reading.onLine?.(line));
  };
  return (
    <dialog ref={dialog} class="trace-screen" aria-label={title} onClose={onClose}>
      <div class="trace-screen-head">
        <strong>{title}</strong>
        <button type="button" class="button small" onClick={() => dialog.current?.close()}>
          Close <kbd>Esc</kbd>
        </button>
      </div>
      <div class="trace-screen-body">
        <ReadingContext.Provider value={{ ...reading, onLine: reading.onLine && leaveFor }}>
          {children}
        </ReadingContext.Provider>
      </div>
    </dialog>
  );
}
