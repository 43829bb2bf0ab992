import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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
  return (
    <dialog ref={dialog} class="trace-screen" aria-label={title} onClose={onClose}>
      <div class="trace-screen-head">
        <strong>{title}</strong>
        <button type="button" class="button small" onClick={() => dialog.current?.close()}>
          Close <kbd>Esc</kbd>
        </button>
      </div>
      <div class="trace-screen-body">{children}</div>
    </dialog>
  );
}
