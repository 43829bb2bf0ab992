import { unscoredRuns } from "../../storage/progress/unscored.ts";
import { address } from "../address.ts";
import type { Unfinished } from "../model/resumable.ts";
import { spentText } from "../model/SpentNote.tsx";
import { Sentence } from "../trace/Marked.tsx";
import { kindOf } from "./wording.ts";

interface Props {
  unscored: Unfinished;
  onResume(unscored: Unfinished): void;
}

export function UnscoredNotice({ unscored, onResume }: Props) {
  const { key, request, message, paid } = unscored;
  return (
    <div class="notice warn" role="alert">
      <p>
        <strong>Your {kindOf(request)} was not scored.</strong> <Sentence text={message} />
      </p>
      <p>
        {!!paid?.spent.tokens && `So far it has cost ${spentText(paid.spent)}. `}
        {paid
          ? "Resume carries on with the same code. Any reply that you have paid for is used again."
          : "Retry runs the same code again."}
      </p>
      <div class="results-next">
        <button type="button" class="button primary small" onClick={() => onResume(unscored)}>
          {paid ? "Resume" : "Retry"}
        </button>
        <a class="button small" href={address("settings/")}>
          Open Settings
        </a>
        <button type="button" class="button quiet small" onClick={() => unscoredRuns.delete(key)}>
          Dismiss
        </button>
      </div>
    </div>
  );
}

/** For the action bar, which is in sight whatever tab is open. */
export function ResumeOffer({ unscored, onResume }: Props) {
  const kind = kindOf(unscored.request);
  return (
    <span class="notice warn with-button">
      Your {kind} on {unscored.paid?.model} is unfinished.
      <button type="button" class="button small" onClick={() => onResume(unscored)}>
        Resume {kind}
      </button>
    </span>
  );
}
