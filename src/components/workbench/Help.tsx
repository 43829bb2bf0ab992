import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type HelpSeen, markHelpSeen } from "../../storage/progress/help-seen.ts";
import type { Code } from "../editor/use-code.ts";
import { SourceDiff } from "../trace/SourceDiff.tsx";
import { Prose } from "./Prose.tsx";
import type { ProblemContent } from "./problem-content.ts";
import { SolutionRequest } from "./SolutionRequest.tsx";

interface Props {
  content: ProblemContent;
  seen: HelpSeen;
  solved: boolean;
  code: Code;
  explanation: ComponentChildren;
  onUseSolution(): void;
}

export function Help({ content, seen, solved, code, explanation, onUseSolution }: Props) {
  const { id, hintsHtml, solution } = content;
  // A hint that is read after solving was no help, so it is not recorded.
  const [readAfterwards, setReadAfterwards] = useState(0);
  const shown = Math.max(seen.hints, readAfterwards);
  const left = shown < hintsHtml.length;
  const showNext = () => (solved ? setReadAfterwards(shown + 1) : markHelpSeen(id, { hints: shown + 1 }));

  return (
    <div class="workbench-page">
      <section aria-label="Hints">
        <h2>Hints</h2>
        <p class="muted">From gentle to plain. Try a failing trace in Results first: the fault is in it.</p>
        <ol class="hints" aria-live="polite">
          {hintsHtml.slice(0, shown).map((html) => (
            <li key={html}>
              <Prose html={html} />
            </li>
          ))}
        </ol>
        <button type="button" class="button" aria-disabled={!left} onClick={() => left && showNext()}>
          {left ? `Show hint ${shown + 1} of ${hintsHtml.length}` : "No more hints"}
        </button>
      </section>

      <section aria-label="Solution">
        <h2>Solution</h2>
        {solved || seen.solution ? (
          <>
            <p class="muted">One way to solve it, as changes to the code in your editor.</p>
            <SourceDiff before={code.draft.text} after={solution} />
            <button type="button" class="button" onClick={onUseSolution}>
              Put the solution in the editor
            </button>
            {explanation}
          </>
        ) : (
          <SolutionRequest onConfirm={() => markHelpSeen(id, { solution: true })} />
        )}
      </section>
    </div>
  );
}
