import { listRehearsals, rehearsals } from "../../storage/progress/rehearsals.ts";
import { useStored } from "../data/use-stored.ts";
import { timeOf } from "../time-text.ts";
import { clockText, progressText, type Round, roundAddress } from "./rounds.ts";

export function PastRehearsals({ rounds }: { rounds: Round[] }) {
  const stored = useStored(rehearsals, listRehearsals);
  if (stored?.length === 0)
    return (
      <p class="muted">
        None yet. Each one is kept here with its debrief, and exported with your other work.
      </p>
    );
  return (
    <ol class="interview-rows">
      {stored?.map((rehearsal) => {
        const { id, seed, startedAt, elapsed, state } = rehearsal;
        const round = rounds.find((one) => one.id === rehearsal.round);
        const ended = state === "ended";
        return (
          round && (
            <li key={id}>
              <span>
                <strong>{round.title}</strong>{" "}
                <span class="muted">
                  draw {seed} · {timeOf(startedAt)}
                </span>
              </span>
              <span class={`badge ${ended ? "" : "warn"}`}>
                {ended ? progressText(round, rehearsal) : "Unfinished"}
              </span>
              <span class="interview-time">{clockText(elapsed)}</span>
              <a class="button small" href={roundAddress(round.id, `?id=${encodeURIComponent(id)}`)}>
                {ended ? "Debrief" : "Carry on"}
              </a>
            </li>
          )
        );
      })}
    </ol>
  );
}
