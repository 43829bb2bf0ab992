import { useRef } from "preact/hooks";

interface Props {
  onExport(): void;
  onConfirm(): void;
}

export function StartOver({ onExport, onConfirm }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" class="button start-over" onClick={() => dialog.current?.showModal()}>
        Start over…
      </button>
      <dialog ref={dialog} class="dialog" aria-labelledby="start-over-title">
        <form method="dialog">
          <h2 id="start-over-title">Delete everything and start over?</h2>
          <p>
            This deletes your code, attempts, scores, notes and lesson progress from this browser, along with
            your bench runs, your own repository, your settings and your key. It stops any run in another tab,
            and cannot be undone. Only the count of today’s spending stays, so that the daily cap holds.
          </p>
          <div class="data-actions">
            <button type="submit" class="button" autofocus>
              Cancel
            </button>
            <button type="button" class="button" onClick={onExport}>
              Export first
            </button>
            <button type="submit" class="button start-over" onClick={onConfirm}>
              Delete everything
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
