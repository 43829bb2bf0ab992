import type { ComponentChildren } from "preact";
import type { Rehearsal } from "../../storage/progress/rehearsals.ts";
import { address } from "../address.ts";
import { timeOf } from "../time-text.ts";
import { FollowUps } from "../workbench/FollowUps.tsx";
import { Heading } from "./Heading.tsx";
import {
  clockText,
  FORMATS,
  limitOf,
  progressText,
  type Round,
  roundAddress,
  type Takeaway,
} from "./rounds.ts";

interface Sat {
  round: Round;
  rehearsal: Rehearsal;
}

/** How long the part at `place` took, from the times at which the parts ended. */
export function PartTime({ round, rehearsal, ends, place }: Sat & { ends: number[]; place: number }) {
  const ended = ends[place] ?? rehearsal.elapsed;
  return (
    <>
      {clockText(ended - (ends[place - 1] ?? 0))}{" "}
      {rehearsal.timed && ended > limitOf(round) && <span class="badge warn">after time</span>}
    </>
  );
}

function timeText({ round, rehearsal: { elapsed, timed, everUntimed } }: Sat): string {
  const allowed = `the ${FORMATS[round.format].minutes} minutes`;
  const over = elapsed - limitOf(round);
  if (!timed) return `You took ${clockText(elapsed)}, with the clock off.`;
  const against = over > 0 ? `, which is ${clockText(over)} over ${allowed}` : ` of ${allowed}`;
  return `You took ${clockText(elapsed)}${against}.${everUntimed ? " The clock was off for part of it." : ""}`;
}

interface Props extends Sat {
  /** For the parts that were met. */
  takeaways: Takeaway[];
  /** Those of them that gave trouble. */
  troubles: Takeaway[];
  children: ComponentChildren;
}

/** What every debrief opens and closes with. */
export function DebriefFrame({ round, rehearsal, takeaways, troubles, children }: Props) {
  const links = (troubles.length > 0 ? troubles : takeaways).flatMap(({ revisit }) => revisit);
  const revisit = [...new Map(links.map(({ id, title }) => [id, title]))].sort();
  const followUps = [...new Set(takeaways.flatMap(({ followUps }) => followUps))];
  return (
    <div class="interview-page">
      <Heading over={`Debrief · ${round.title}`} title={progressText(round, rehearsal)} arrives>
        {timeText({ round, rehearsal })}{" "}
        <span class="muted">
          Draw {rehearsal.seed}, started {timeOf(rehearsal.startedAt)}.
        </span>
      </Heading>
      {children}
      {followUps.length > 0 && <FollowUps followUps={followUps} />}
      {revisit.length > 0 && (
        <section aria-label="Problems to revisit">
          <h2>Problems to revisit</h2>
          <p class="muted">
            {troubles.length > 0
              ? "These teach what gave you trouble."
              : "Nothing held you up. If you want them anyway, these teach the same things."}
          </p>
          <ul class="interview-revisit">
            {revisit.map(([id, title]) => (
              <li key={id}>
                <a href={address(`problems/${id}/`)}>
                  {id} {title}
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <p class="interview-buttons">
        <a class="button primary" href={roundAddress(round.id)}>
          Try a new draw
        </a>
        <a class="button" href={roundAddress(round.id, `?draw=${rehearsal.seed}`)}>
          Do this draw again
        </a>
        <a class="button" href={address("interview/")}>
          All formats
        </a>
      </p>
    </div>
  );
}
