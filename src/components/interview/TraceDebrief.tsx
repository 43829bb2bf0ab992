import { useState } from "preact/hooks";
import type { Rehearsal } from "../../storage/progress/rehearsals.ts";
import { Icon } from "../Icon.tsx";
import { DebriefFrame, PartTime } from "./DebriefFrame.tsx";
import { DrillDesk } from "./DrillDesk.tsx";
import { verdictOn } from "./DrillVerdict.tsx";
import { isRight, type TraceContent } from "./rounds.ts";

const FOLLOW_UPS_IF_ALL_RIGHT = 3;

export function TraceDebrief({
  round,
  drills,
  takeaways,
  rehearsal,
}: TraceContent & { rehearsal: Rehearsal }) {
  const { drawn, answers } = rehearsal;
  const [reviewed, setReviewed] = useState<number>();
  const rows = answers.map((answer, place) => {
    const problem = drills.find(({ id }) => id === drawn[place])?.problem;
    return { answer, takeaway: problem ? takeaways[problem] : undefined };
  });
  const met = rows.flatMap(({ takeaway }) => takeaway ?? []);
  const missed = rows.flatMap(({ answer, takeaway }) => (isRight(answer) ? [] : (takeaway ?? [])));
  const ends = answers.map(({ at }) => at);

  if (reviewed !== undefined) {
    return (
      <div class="sitting">
        <div class="round-bar review">
          <h1 id="_top">Debrief · trace {reviewed + 1}</h1>
        </div>
        <DrillDesk
          id={drawn[reviewed] ?? ""}
          answer={answers[reviewed]}
          onward="Back to the debrief"
          onLeave={() => setReviewed(undefined)}
        />
      </div>
    );
  }
  return (
    <DebriefFrame
      round={round}
      rehearsal={rehearsal}
      takeaways={missed.length > 0 ? missed : met.slice(0, FOLLOW_UPS_IF_ALL_RIGHT)}
      troubles={missed}
    >
      <section aria-label="How it went">
        <h2>How it went</h2>
        <ol class="interview-rows">
          {rows.map(({ answer, takeaway }, place) => (
            <li key={place}>
              <span>
                <strong>Trace {place + 1}</strong>{" "}
                {takeaway?.revisit.map(({ id, title }) => (
                  <span key={id} class="muted">
                    from problem {id}, “{title}”
                  </span>
                ))}
              </span>
              <span class={`badge ${isRight(answer) ? "pass" : "fail"}`}>
                <Icon name={isRight(answer) ? "pass" : "fail"} /> {verdictOn(answer)}
              </span>
              <span class="interview-time">
                <PartTime round={round} rehearsal={rehearsal} ends={ends} place={place} />
              </span>
              <button type="button" class="button small" onClick={() => setReviewed(place)}>
                Review<span class="sr-only"> trace {place + 1}</span>
              </button>
            </li>
          ))}
        </ol>
        {answers.length < drawn.length && (
          <p class="muted">
            You finished with {drawn.length - answers.length} of the {drawn.length} still to answer.
          </p>
        )}
      </section>
    </DebriefFrame>
  );
}
