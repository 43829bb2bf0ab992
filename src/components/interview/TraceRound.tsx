import { advance, answerDrill, leaveDrill, type Rehearsal } from "../../storage/progress/rehearsals.ts";
import { DrillDesk } from "./DrillDesk.tsx";
import { drawDrills } from "./drills.ts";
import type { TraceContent } from "./rounds.ts";
import { Sitting } from "./Sitting.tsx";
import { TraceDebrief } from "./TraceDebrief.tsx";
import { TurnRule } from "./TurnRule.tsx";

function PresentDrill({ rehearsal: { id, drawn, answers, state } }: { rehearsal: Rehearsal }) {
  const place = answers.length - Number(state === "reading");
  return (
    <DrillDesk
      key={place}
      id={drawn[place] ?? ""}
      answer={answers[place]}
      onAnswer={(answer) => advance(id, answerDrill(place, answer))}
      onward={place + 1 < drawn.length ? "Next trace" : "See the debrief"}
      onLeave={() => advance(id, leaveDrill(place))}
    />
  );
}

export function TraceRound({ content }: { content: TraceContent }) {
  const rules = (
    <>
      <p>
        Each trace is a real run of a harness that is nearly right. You pick the turn that went wrong, then
        the cause. Diagnose is off until you answer, and the clock waits while you read the answer.
      </p>
      <TurnRule />
    </>
  );
  return (
    <Sitting
      round={content.round}
      rules={rules}
      draw={(seed) => drawDrills(content.drills, seed).map(({ id }) => id)}
      live={(rehearsal) => <PresentDrill rehearsal={rehearsal} />}
      debrief={(rehearsal) => <TraceDebrief {...content} rehearsal={rehearsal} />}
    />
  );
}
