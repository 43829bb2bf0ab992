import { type Unscored, unscoredRuns } from "../../storage/unscored.ts";
import { address } from "../address.ts";
import { Sentence } from "../trace/Marked.tsx";
import { kindOf } from "./wording.ts";

interface Props {
  problem: string;
  unscored: Unscored;
  onResume(request: Unscored["request"]): void;
}

export function UnscoredNotice({ problem, unscored: { request, message }, onResume }: Props) {
  return (
    <div class="notice warn" role="alert">
      <p>
        <strong>Your {kindOf(request)} was not scored.</strong> <Sentence text={message} />
      </p>
      <p>Resume carries on with the same code. Any reply that you have paid for is used again.</p>
      <div class="results-next">
        <button type="button" class="button small" onClick={() => onResume(request)}>
          Resume
        </button>
        <a class="button small" href={address("settings/")}>
          Open Settings
        </a>
        <button type="button" class="button quiet small" onClick={() => unscoredRuns.delete(problem)}>
          Dismiss
        </button>
      </div>
    </div>
  );
}
