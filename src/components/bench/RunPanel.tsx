import { PACK_SIZES, PACKS, type PackName } from "../../bench/release.ts";
import { modelText } from "../../models/chat.ts";
import type { Code } from "../editor/use-code.ts";
import { Icon } from "../Icon.tsx";
import { ModelActivity } from "../model/ModelActivity.tsx";
import { useModelName } from "../model/use-model-name.ts";
import { Sentence } from "../trace/Marked.tsx";
import { StageList } from "./StageList.tsx";
import type { Shipped } from "./use-adapter.ts";
import type { Stages, Work } from "./use-stages.ts";

interface Props {
  stages: Stages;
  code: Code;
  starter: Shipped;
  pack: PackName;
  ready: boolean;
  /** The run has begun, is not finished, and has the code that is in the editor. */
  resumes: boolean;
  /** The same, but for the code. */
  edited: boolean;
  onPack(pack: PackName): void;
  onRun(): void;
}

const PACK_LABELS = { quick: "Quick: one person", full: "Full: three people" };

function doingText({ progress, doing }: Work): string {
  return `${progress ? `${progress.phase === "tests" ? "Testing" : "Reading the history of"} ${progress.persona}` : doing}…`;
}

export function RunPanel({ stages, code, starter, pack, ready, resumes, edited, onPack, onRun }: Props) {
  const { work, refused, overview } = stages;
  const status = overview?.status;
  const score = overview?.results?.score;
  const model = useModelName();
  const problem = refused?.message ?? overview?.fault;
  return (
    <section class="bench-run bench-box" aria-label="Stages">
      <fieldset disabled={!!work}>
        <legend>Pack for a new run</legend>
        {PACKS.map((name) => (
          <label key={name}>
            <input type="radio" name="pack" checked={name === pack} onChange={() => onPack(name)} />
            {PACK_LABELS[name]}
            <span class="muted">
              {PACK_SIZES[name].ingestion.toLocaleString("en-US")} messages, {PACK_SIZES[name].tests} tests
            </span>
          </label>
        ))}
      </fieldset>
      <div class="bench-actions">
        <button
          type="button"
          class="button primary"
          aria-disabled={!ready && !work?.stoppable}
          onClick={work?.stoppable ? stages.stop : onRun}
        >
          <Icon name={work?.stoppable ? "square" : "run"} />{" "}
          {work?.stoppable ? "Stop" : resumes ? "Resume" : "Run"}
        </button>
        {resumes && (
          <button
            type="button"
            class="button"
            aria-disabled={!ready}
            onClick={() => ready && stages.advance(["ingestion", "tests"], pack)}
          >
            New run
          </button>
        )}
        <span class="muted">On {modelText({ model })}</span>
      </div>
      <p role="status" class="bench-status">
        {work
          ? doingText(work)
          : overview
            ? stages.ending || (resumes ? "" : "Run prepares, ingests and evaluates.")
            : "Opening your saved run…"}
      </p>
      {score && !work && (
        <p class="bench-status">
          <a href="#results">
            {score.passed} of {score.total} tests passed. See why.
          </a>
        </p>
      )}
      <div role="alert" class="bench-alerts">
        {problem && !work && (
          <p class="notice fail">
            <Sentence text={problem} /> {refused?.evidence && <a href="#evidence">See its trace</a>}
          </p>
        )}
        {status?.busy && !work && <p class="notice warn">Another tab is working on this run.</p>}
        {status?.unsettled && !work && (
          <p class="notice warn">
            {status.unsettled.message} {resumes && "Resume runs it again. "}
            <a href="#evidence">See the evidence</a>
          </p>
        )}
      </div>
      {edited && status && !work && (
        <p class="notice">
          Your code differs from this run’s, so Run begins a new one. To resume, put the run’s code back.
          <button
            type="button"
            class="button small"
            onClick={() => code.replace(status.run.source, "Put the run’s code back.")}
          >
            Put it back
          </button>
        </p>
      )}
      <ModelActivity status={stages.modelStatus} />
      <StageList
        stages={stages}
        pack={pack}
        ready={ready}
        edited={edited}
        onInit={() => code.replace(starter.source, "Reset to the starter.")}
      />
    </section>
  );
}
