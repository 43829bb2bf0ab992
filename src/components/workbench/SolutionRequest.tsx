import { useState } from "preact/hooks";

/** Asks twice, because a solution cannot be unseen. */
export function SolutionRequest({ onConfirm }: { onConfirm(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <p class="muted" aria-live="polite">
        {asking
          ? "You will learn more from finding the fault yourself, and this cannot be unseen."
          : "It opens when you solve the problem, or when you ask for it."}
      </p>
      <div class="results-next">
        {/* One button asks and cancels, so that pressing Enter twice shows nothing. */}
        <button type="button" class="button" onClick={() => setAsking(!asking)}>
          {asking ? "Cancel" : "Show the solution now"}
        </button>
        {asking && (
          <button type="button" class="button" onClick={onConfirm}>
            Yes, show the solution
          </button>
        )}
      </div>
    </>
  );
}
