import { useEffect, useRef, useState } from "preact/hooks";
import { advance, elapsedAt, end, type Rehearsal, switchClock } from "../../storage/progress/rehearsals.ts";
import { address } from "../address.ts";
import { Icon } from "../Icon.tsx";
import { useArrival } from "./Heading.tsx";
import { clockText, limitOf, type Round } from "./rounds.ts";

const WIND_EVERY_MS = 10_000;
/** The last tenth of the time is marked. */
const NEARLY_UP = 0.1;

interface Props {
  round: Round;
  rehearsal: Rehearsal;
}

/** Keeps the stored clock wound while the page is open, and gives the time used. */
function useElapsed(rehearsal: Rehearsal): number {
  const [, setSecond] = useState(0);
  useEffect(() => {
    void advance(rehearsal.id);
    const timers = [
      setInterval(() => advance(rehearsal.id), WIND_EVERY_MS),
      setInterval(() => setSecond((second) => second + 1), 1000),
    ];
    return () => timers.forEach(clearInterval);
  }, [rehearsal.id]);
  return elapsedAt(rehearsal, Date.now());
}

function Progress({ round, rehearsal: { cleared, answers, drawn, state } }: Props) {
  const drills = round.format === "traces";
  const total = drills ? drawn.length : round.parts;
  const here = (drills ? answers : cleared).length - Number(state === "reading");
  if (total < 2) return null;
  return (
    <p class="round-progress">
      <span>
        {drills ? "Trace" : "Stage"} {here + 1} of {total}
      </span>
      <span class="round-pips" aria-hidden="true">
        {Array.from({ length: total }, (_, place) => (
          <i key={place} data-state={place === here ? "here" : place < here ? "past" : undefined} />
        ))}
      </span>
    </p>
  );
}

export function RoundBar({ round, rehearsal }: Props) {
  const { id, timed, state } = rehearsal;
  const left = limitOf(round) - useElapsed(rehearsal);
  const up = timed && left <= 0;
  const [carriedOn, setCarriedOn] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useArrival<HTMLHeadingElement>();

  function carryOn() {
    setCarriedOn(true);
    heading.current?.focus();
  }

  return (
    <>
      <div class="round-bar">
        <a
          class="button quiet"
          href={address("interview/")}
          aria-label="Interview"
          title="Leave. Your work is kept"
        >
          <Icon name="previous" />
        </a>
        <h1 id="_top" tabIndex={-1} ref={heading}>
          {round.title}
        </h1>
        <Progress round={round} rehearsal={rehearsal} />
        <p class={`round-clock ${timed && left < limitOf(round) * NEARLY_UP ? "warn" : ""}`} role="timer">
          {timed && (
            <>
              <strong>{clockText(up ? -left : left + 999)}</strong>{" "}
              {state === "reading" ? "paused" : up ? "over" : "left"}
            </>
          )}
        </p>
        <button type="button" class="button quiet small" onClick={() => advance(id, switchClock)}>
          <span>
            <span class="round-wide">Turn the </span>
            <span class="round-word">clock</span> {timed ? "off" : "on"}
          </span>
        </button>
        <button type="button" class="button small" onClick={() => dialog.current?.showModal()}>
          Finish
        </button>
      </div>
      <div role="status">
        {up && !carriedOn && (
          <p class="notice warn interview-resume round-up">
            <span>
              <strong>Time is up.</strong> You may carry on: the debrief marks what came later.
            </span>
            <button type="button" class="button small" onClick={() => advance(id, end)}>
              See the debrief
            </button>
            <button type="button" class="button small" onClick={carryOn}>
              Carry on
            </button>
          </p>
        )}
      </div>
      <dialog ref={dialog} class="dialog round-finish" aria-labelledby="finish-title">
        <form method="dialog">
          <h2 id="finish-title">Finish here?</h2>
          <p>
            The debrief shows the answers, so this rehearsal cannot go on afterwards. You can always start
            another.
          </p>
          <div class="interview-buttons">
            <button type="submit" class="button" autofocus>
              Keep going
            </button>
            <button type="submit" class="button primary" onClick={() => advance(id, end)}>
              Finish and see the debrief
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
