import type { ComponentChildren, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { AWAY_MINUTES, listRehearsals, MAX_SEED, rehearsals } from "../../storage/progress/rehearsals.ts";
import { useStored } from "../data/use-stored.ts";
import { timeOf } from "../time-text.ts";
import { Heading } from "./Heading.tsx";
import { clockText, FORMATS, type Round, roundAddress } from "./rounds.ts";

interface Props {
  round: Round;
  rules: ComponentChildren;
  /** The address names a rehearsal that is not here. */
  lost: boolean;
  onStart(seed: number, timed: boolean): void;
}

const DRAWS = { build: "the hidden tasks", hunt: "the three faults", traces: "the ten runs" };

/** The rules, read before the clock starts. */
export function Lobby({ round, rules, lost, onStart }: Props) {
  const { name, minutes } = FORMATS[round.format];
  const earlier = useStored(rehearsals, listRehearsals)?.filter((one) => one.round === round.id);
  const unfinished = earlier?.find(({ state }) => state !== "ended");
  const [timed, setTimed] = useState(true);
  const [typed, setTyped] = useState<string>();
  const [started, setStarted] = useState(false);

  function suggestedSeed(): string {
    if (!earlier) return "";
    let unused = 1;
    while (earlier.some(({ seed }) => seed === unused)) unused++;
    return new URLSearchParams(location.search).get("draw") ?? String(unused);
  }
  const seed = typed ?? suggestedSeed();

  function start(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (started) return;
    setStarted(true);
    onStart(Number(seed), timed);
  }

  return (
    <div class="interview-page">
      <Heading over={`${round.title === name ? "" : `${name} · `}${minutes} minutes`} title={round.title}>
        {round.summary}
      </Heading>
      {lost && (
        <p class="notice warn">
          That rehearsal is not in this browser. To bring it from another, export your progress there and
          import it here, in Settings.
        </p>
      )}
      {unfinished && !started && (
        <p class="notice interview-resume">
          <span>
            You have one unfinished, from {timeOf(unfinished.startedAt)}, with {clockText(unfinished.elapsed)}{" "}
            used.
          </span>
          <a class="button" href={roundAddress(round.id, `?id=${unfinished.id}`)}>
            Carry on with it
          </a>
        </p>
      )}
      <section>
        <h2>How it goes</h2>
        <div class="sl-markdown-content prose">{rules}</div>
      </section>
      <form class="interview-start" onSubmit={start} data-pagefind-ignore>
        <label>
          <input type="checkbox" checked={timed} onChange={() => setTimed(!timed)} />
          <strong>Against the clock: {minutes} minutes</strong>
          <span class="muted">
            When time is up, you may finish or carry on. The clock runs through a Run and a reload, and waits
            if you close the page for more than {AWAY_MINUTES} minutes.
          </span>
        </label>
        <label>
          <input
            class="field"
            type="number"
            required
            min={1}
            max={MAX_SEED}
            value={seed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <strong>Draw</strong>
          <span class="muted">This number picks {DRAWS[round.format]}. Use it again for the same ones.</span>
        </label>
        <button type="submit" class="button primary" disabled={!earlier}>
          {timed ? "Start the clock" : "Start with no clock"}
        </button>
      </form>
    </div>
  );
}
