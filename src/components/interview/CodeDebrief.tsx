import { type Attempt, attempts as attemptRecords, listAttempts } from "../../storage/progress/attempts.ts";
import { ownerOf } from "../../storage/progress/rehearsals.ts";
import { count } from "../../trace/wording.ts";
import { useDraft } from "../data/use-draft.ts";
import { useStored } from "../data/use-stored.ts";
import { Icon } from "../Icon.tsx";
import { Sentence } from "../trace/Marked.tsx";
import { SourceDiff, TextDiff } from "../trace/SourceDiff.tsx";
import { Against } from "../workbench/Par.tsx";
import { Prose } from "../workbench/Prose.tsx";
import { parRows } from "../workbench/par-rows.ts";
import { modelName, outOf } from "../workbench/wording.ts";
import type { CodeProps } from "./CodeDesk.tsx";
import { DebriefFrame, PartTime } from "./DebriefFrame.tsx";
import { FoldedCode } from "./FoldedCode.tsx";
import type { HuntFault, Stage } from "./rounds.ts";
import { setbacksOf } from "./setbacks.ts";

function Cost({ attempts, stage: { runnable } }: { attempts: Attempt[]; stage: Stage }) {
  const score = attempts.find(({ score }) => score.hidden && score.solved)?.score;
  if (!score) return null;
  return (
    <>
      <dt>Hidden tasks</dt>
      <dd>{outOf(score)} passed</dd>
      <dt>Cost of a task</dt>
      <dd>
        {parRows(score, runnable.par).map(({ label, yours, par, percent }) => (
          <p key={label}>
            {yours} {label.toLowerCase()} <span class="muted">against {par}</span>{" "}
            <Against percent={percent} />
          </p>
        ))}
        {score.model !== runnable.par.model && <p class="muted">Yours ran on {modelName(score.model)}.</p>}
      </dd>
    </>
  );
}

function StageReport({ place, attempts, ...sat }: CodeProps & { place: number; attempts: Attempt[] }) {
  const { stages, rehearsal } = sat;
  const stage = stages[place] as Stage;
  const cleared = place < rehearsal.cleared.length;
  const submits = attempts.filter(({ score }) => score.hidden).length;
  // Running a hunt's harness as it came is looking for the faults, and no setback.
  const edited = attempts.filter(({ source }) => source !== sat.starter);
  const setbacks = setbacksOf(edited);
  return (
    <li>
      <h3>
        {stages.length > 1 && `${place + 1}. `}
        {stage.title}
        <span class={`badge ${cleared ? "pass" : "fail"}`}>
          <Icon name={cleared ? "pass" : "fail"} /> {cleared ? "Cleared" : "Not cleared"}
        </span>
      </h3>
      <dl>
        <dt>Time</dt>
        <dd>
          <PartTime {...sat} ends={rehearsal.cleared} place={place} />{" "}
          <span class="muted">
            with {count(attempts.length - submits, "Run")} and {count(submits, "Submit")}
          </span>
        </dd>
        {edited.length > 0 && (
          <>
            <dt>Failed on the way</dt>
            <dd>
              {setbacks.length === 0 && "Nothing"}
              {setbacks.map(({ name, isCheck, times }) => (
                <p key={name}>
                  <Sentence text={isCheck ? `The check “${name}”` : name} />{" "}
                  <span class="muted">
                    in {times} of {count(edited.length, "attempt")}
                  </span>
                </p>
              ))}
            </dd>
          </>
        )}
        <Cost attempts={attempts} stage={stage} />
      </dl>
    </li>
  );
}

function FaultReport({ fault, untouched }: { fault: HuntFault; untouched: boolean }) {
  return (
    <li>
      <h3>
        <span>
          <Sentence text={fault.title} />
        </span>
        {untouched && <span class="badge warn">You left these lines as they were</span>}
      </h3>
      <blockquote>
        <Prose html={fault.symptomHtml} />
      </blockquote>
      <Prose html={fault.explanationHtml} />
      <TextDiff before={fault.faulty} after={fault.clean} />
    </li>
  );
}

export function CodeDebrief(props: CodeProps) {
  const { round, stages, faults, rehearsal, starter } = props;
  const owner = ownerOf(rehearsal);
  const attempts = useStored(attemptRecords, () => listAttempts(owner), [owner]);
  const draft = useDraft(owner, starter);
  if (!attempts || !draft.ready) return <p class="interview-page muted">Opening your debrief…</p>;

  const met = stages.slice(0, rehearsal.cleared.length + 1);
  const last = met.at(-1) as Stage;
  const attemptsAt = ({ runnable }: Stage) => attempts.filter(({ score }) => score.problem === runnable.id);
  const hard = met.filter(
    (stage, place) =>
      place >= rehearsal.cleared.length ||
      attemptsAt(stage).some(({ score }) => score.hidden && !score.solved),
  );
  // Any mend counts, wherever it is made, so only a hunt that failed is asked about its lines.
  const untouched = faults.filter(
    ({ faulty, clean }) =>
      rehearsal.cleared.length === 0 && draft.text.includes(faulty) && !draft.text.includes(clean),
  );
  const hardFaults = untouched.length > 0 || hard.length === 0 ? untouched : faults;

  return (
    <DebriefFrame
      round={round}
      rehearsal={rehearsal}
      takeaways={[...met, ...faults]}
      troubles={[...hard, ...hardFaults]}
    >
      <section aria-label="How it went">
        <h2>How it went</h2>
        <ol class="interview-cards">
          {met.map((stage, place) => (
            <StageReport key={stage.title} {...props} place={place} attempts={attemptsAt(stage)} />
          ))}
        </ol>
        <p class="muted">
          {met.length < stages.length &&
            `What comes after stage ${met.length} stays hidden, for your next go. `}
          {rehearsal.cleared.length > 0 &&
            "Par is what the reference solution spends, on the practice model (a simulator) and draw 1."}
        </p>
      </section>
      {faults.length > 0 && (
        <section aria-label="The faults">
          <h2>The faults, and their mends</h2>
          <ol class="interview-cards">
            {faults.map((fault) => (
              <FaultReport key={fault.name} fault={fault} untouched={untouched.includes(fault)} />
            ))}
          </ol>
        </section>
      )}
      <section aria-label="The code">
        <h2>The code</h2>
        <FoldedCode
          label={
            stages.length > 1
              ? `A reference solution, up to stage ${met.length}`
              : "The harness without its faults"
          }
          source={last.reference}
        />
        {starter && (
          <details class="follow-up">
            <summary>What you changed</summary>
            <div class="interview-folded">
              <SourceDiff before={starter} after={draft.text} />
            </div>
          </details>
        )}
        {draft.text.trim() && <FoldedCode label="Your file, as you left it" source={draft.text} />}
      </section>
    </DebriefFrame>
  );
}
