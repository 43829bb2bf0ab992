import { Prose } from "./Prose.tsx";
import type { FollowUp } from "./problem-content.ts";

export function FollowUps({ followUps }: { followUps: FollowUp[] }) {
  return (
    <section aria-label="Follow-up questions">
      <h2>Follow-up questions</h2>
      <p class="muted">Answer each aloud before you open it.</p>
      {followUps.map(({ questionHtml, answerHtml }) => (
        <details key={questionHtml} class="follow-up">
          <summary>
            <Prose html={questionHtml} />
          </summary>
          <Prose html={answerHtml} />
        </details>
      ))}
    </section>
  );
}
