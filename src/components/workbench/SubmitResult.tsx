import type { Result } from "../../storage/progress/attempts.ts";
import { Icon } from "../Icon.tsx";
import { Par } from "./Par.tsx";
import type { ProblemContent } from "./problem-content.ts";
import { SubmitScore } from "./SubmitScore.tsx";

interface Props {
  content: ProblemContent;
  score: Result["score"];
  /** The editor holds other code than was submitted. */
  edited: boolean;
  onNewSet(): void;
  onDebrief(): void;
}

export function SubmitResult({ content: { par, next }, score, edited, onNewSet, onDebrief }: Props) {
  return (
    <div class="workbench-page">
      <SubmitScore score={score} />
      {!score.solved && (
        <p>
          Press <strong>Run</strong> and read a failing trace. If every visible task passes, ask what another
          task could do differently. Help has three hints.
        </p>
      )}
      {score.solved && (
        <>
          <section>
            <div class="results-next">
              <button type="button" class="button primary" onClick={onDebrief}>
                Explain your fix
              </button>
              <button type="button" class="button" onClick={onNewSet}>
                Try a new hidden set
              </button>
              {next && (
                <a class="button" href={next.href}>
                  Next: {next.label} <Icon name="next" />
                </a>
              )}
            </div>
            {edited && (
              <p class="muted">
                A new hidden set tests the code of this Submit. To test your later edits, press Submit.
              </p>
            )}
          </section>
          <Par score={score} par={par} />
        </>
      )}
      <p class="muted">
        This site has no server, so “hidden” means only that it never shows these tasks. They are made and
        graded in your browser, and the score is for you alone.
      </p>
    </div>
  );
}
