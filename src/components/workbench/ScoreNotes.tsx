import { usedNoModel } from "../../engine/score.ts";
import type { Result } from "../../storage/progress/attempts.ts";
import { address } from "../address.ts";
import { Sentence } from "../trace/Marked.tsx";
import { NoVerdict } from "./NoVerdict.tsx";
import type { Runnable } from "./problem-content.ts";

interface Props {
  result: Result;
  content: Pick<Runnable, "par" | "summary">;
}

/** What the learner should know before they read a Run's or a Submit's figures. */
export function ScoreNotes({ result: { score, notes }, content: { par, summary } }: Props) {
  const { solved, unplayable = [], gaveUp, passed, total } = score;
  return (
    <>
      {solved === null && <NoVerdict reasons={unplayable} />}
      {solved === false && gaveUp !== undefined && (
        <p class="notice warn">
          The practice model, a simulator, gave up on {gaveUp} of the {total - passed} failed tasks, because
          it could not follow your design. A <a href={address("settings/")}>real model</a> might pass those.
          They would not have changed the verdict.
        </p>
      )}
      {/* Where the reference needs no model either, plain code is what the problem asks for. */}
      {usedNoModel(score) && !usedNoModel(par) && (
        <section class="notice" aria-label="No model call">
          <p>
            <strong>You passed without calling the model, and that counts.</strong> Where plain code can do a
            job, it is often the better tool. It earns no par, which measures how well a model was used.
          </p>
          <p>
            Real questions come in more shapes than a pattern can match, and then you need the model. This
            problem is practice for what goes wrong there: <Sentence text={`“${summary}”`} />
          </p>
        </section>
      )}
      {notes.map((note) => (
        <p key={note} class="notice warn">
          <Sentence text={note} />
        </p>
      ))}
    </>
  );
}
