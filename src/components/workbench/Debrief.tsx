import { type HelpSeen, markHelpSeen } from "../../storage/progress/help-seen.ts";
import { DraftConflict } from "../data/DraftConflict.tsx";
import { useDraft } from "../data/use-draft.ts";
import { FollowUps } from "./FollowUps.tsx";
import { Prose } from "./Prose.tsx";
import type { ProblemContent } from "./problem-content.ts";

interface Props {
  content: ProblemContent;
  seen: HelpSeen;
  solved: boolean;
}

export function Debrief({ content: { id, modelAnswerHtml, followUps }, seen, solved }: Props) {
  const note = useDraft(`debrief/${id}`);
  if (!solved) {
    return (
      <div class="workbench-empty">
        <h2>Solve the problem to open its debrief</h2>
        <p>
          You will explain the fault and your fix as you would in an interview, then compare with a model
          explanation and try three follow-up questions.
        </p>
      </div>
    );
  }
  return (
    <div class="workbench-page">
      <section>
        <h2>Explain it</h2>
        <label for="debrief-note" class="muted">
          What was the fault, how did the trace show it, and why does your fix work? A few lines, saved as you
          type.
        </label>
        <DraftConflict draft={note} />
        <textarea
          id="debrief-note"
          class="field"
          rows={6}
          readOnly={!note.ready}
          value={note.text}
          onInput={({ currentTarget }) => note.edit(currentTarget.value)}
        />
        {!seen.debrief && (
          <button
            type="button"
            class={note.text.trim() ? "button primary" : "button"}
            onClick={() => markHelpSeen(id, { debrief: true })}
          >
            Show a model explanation
          </button>
        )}
      </section>
      {seen.debrief && (
        <>
          <section aria-label="A model explanation">
            <h2>A model explanation</h2>
            <Prose html={modelAnswerHtml} />
          </section>
          <FollowUps followUps={followUps} />
        </>
      )}
    </div>
  );
}
