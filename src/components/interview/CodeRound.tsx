import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { drawFaults, withFaults } from "../../problems/interview/hunt-faults.ts";
import type { Rehearsal } from "../../storage/progress/rehearsals.ts";
import { address } from "../address.ts";
import { problems } from "../problems-service.ts";
import { CodeDebrief } from "./CodeDebrief.tsx";
import { CodeDesk } from "./CodeDesk.tsx";
import { type CodeContent, roundAddress, type Stage } from "./rounds.ts";
import { Sitting } from "./Sitting.tsx";

interface Props {
  content: CodeContent;
  /** A slot, rendered by the build: a `[data-stage]` section for each stage. */
  brief?: ComponentChildren;
}

function Rules({ content: { round } }: Props) {
  return (
    <ul>
      {round.format === "build" ? (
        <>
          <li>You get a blank file and a short brief.</li>
          <li>
            <strong>Run</strong> tries a few tasks and shows their traces. <strong>Submit</strong> scores
            hidden ones, and a Submit that clears the bar clears the stage. Use both as often as you like.
          </li>
          <li>
            Each of the {round.parts} stages adds a requirement, and the earlier ones must still hold. You
            stay in the same file.
          </li>
        </>
      ) : (
        <>
          <li>You get the harness, and one user’s report for each fault. No comment points at a fault.</li>
          <li>
            <strong>Run</strong> tries a few tasks and shows their traces. <strong>Submit</strong> scores
            hidden ones, and passes only when all three faults are mended. Use both as often as you like.
          </li>
          <li>
            This harness gives away most of <a href={roundAddress("support")}>Build’s support agent</a>. If
            you mean to try that one, do it first.
          </li>
        </>
      )}
      <li>
        There are no hints, and Diagnose is off while the clock is on. You may read the{" "}
        <a href={address("reference/")}>reference</a>.
      </li>
      <li>The debrief has your times, a reference solution, and what an interviewer would ask next.</li>
    </ul>
  );
}

/** Build or a bug hunt. */
export function CodeRound({ content, brief }: Props) {
  const first = content.stages[0] as Stage;
  // Python starts in the lobby, so that none of its time is on the clock. If it cannot, Run says why.
  useEffect(
    () =>
      void problems()
        .warmUp(first.runnable.id)
        .catch(() => {}),
    [],
  );

  function asDrawn({ drawn }: Rehearsal) {
    const faults = drawn.flatMap((name) => content.faults.find((fault) => fault.name === name) ?? []);
    return {
      ...content,
      faults,
      starter: content.round.format === "hunt" ? withFaults(first.reference, faults) : "",
    };
  }

  return (
    <Sitting
      round={content.round}
      rules={<Rules content={content} />}
      draw={(seed) => drawFaults(content.faults, seed).map(({ name }) => name)}
      live={(rehearsal) => <CodeDesk {...asDrawn(rehearsal)} rehearsal={rehearsal} brief={brief} />}
      debrief={(rehearsal) => <CodeDebrief {...asDrawn(rehearsal)} rehearsal={rehearsal} />}
    />
  );
}
