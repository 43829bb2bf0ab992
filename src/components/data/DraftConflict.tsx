import { timeOf } from "../time-text.ts";
import "./draft-conflict.css";
import type { DraftHandle } from "./use-draft.ts";

/** Offers the versions of a draft that another tab or an import displaced. Empty when there are none. */
export function DraftConflict({ draft }: { draft: DraftHandle }) {
  const [rival, ...more] = draft.rivals;
  if (!rival) return null;
  return (
    // The key makes new buttons for each version, so that a double-click discards only one.
    <div key={rival.text} class="notice warn draft-conflict not-content" role="alert">
      <p>
        <strong>This was also edited in another tab or browser.</strong> The editor shows one version. The
        other is from {timeOf(rival.editedAt)}
        {more.length > 0 && `, and ${more.length} more will follow`}.
      </p>
      <details>
        <summary>Show the other version</summary>
        <textarea
          class="field"
          readOnly
          rows={8}
          wrap="off"
          aria-label="The other version"
          value={rival.text}
        />
      </details>
      <div class="draft-conflict-actions">
        <button type="button" class="button small" onClick={() => draft.switchTo(rival)}>
          Switch to the other version
        </button>
        <button type="button" class="button small" onClick={() => draft.discard(rival)}>
          Discard the other version
        </button>
      </div>
    </div>
  );
}
