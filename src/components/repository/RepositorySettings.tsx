import { useEffect, useState } from "preact/hooks";
import type { RepositorySummary } from "../../repo/packed.ts";
import { forgetRepository } from "../../storage/settings/repository.ts";
import type * as Repositories from "../../workers/services/repositories.ts";
import { useErasures } from "../model/use-erasures.ts";
import { openService } from "../runner.ts";
import { builtInName } from "./active.ts";
import { Credit } from "./Credit.tsx";
import { type NamedProblem, ProblemFit } from "./ProblemFit.tsx";
import { RepositoryPicker } from "./RepositoryPicker.tsx";
import { useRepositories } from "./use-repository.ts";
import "./repository.css";

interface Status {
  state: "reading" | "done" | "refused";
  text: string;
}

const TONES = { reading: "", done: "pass", refused: "fail" };

function size(characters: number): string {
  return characters < 1e6 ? `${Math.ceil(characters / 1e3)} kB` : `${(characters / 1e6).toFixed(1)} MB`;
}

function Figures({ files, characters, facts, uniqueFacts }: RepositorySummary) {
  const figures = {
    "Text files": files,
    Size: size(characters),
    "Facts to ask about": facts,
    "Unique by name": uniqueFacts,
  };
  return (
    <dl class="repository-figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}

const service = () => openService<typeof Repositories>("repositories");

interface Props {
  /** Those that ask about a repository. */
  problems: NamedProblem[];
}

export function RepositorySettings(props: Props) {
  return <RepositoryForm key={useErasures()} {...props} />;
}

function RepositoryForm({ problems }: Props) {
  const { own, builtIn } = useRepositories() ?? {};
  const active = own ?? builtIn;
  const ids = problems.map(({ id }) => id);
  const [status, setStatus] = useState<Status>();
  const busy = status?.state === "reading";

  const untried = own && ids.some((id) => own.shortfalls?.[id] === undefined);
  useEffect(() => {
    if (untried)
      service()
        .tryProblems(ids)
        .catch(({ message }: Error) => setStatus({ state: "refused", text: message }));
  }, [untried]);

  async function takeIn(name: string, picked: Repositories.Picked | Promise<Repositories.Picked>) {
    setStatus({
      state: "reading",
      text: `Reading ${name} and looking for facts. A large project can take a minute.`,
    });
    try {
      const fitting = await service().takeIn(await picked, ids);
      const count = fitting === ids.length ? `All ${fitting}` : `${fitting} of the ${ids.length}`;
      setStatus({ state: "done", text: `${count} problems that ask about a repository can run on ${name}.` });
    } catch (error) {
      setStatus({
        state: "refused",
        text: `Cannot use ${name}. ${(error as Error).message} Nothing was changed.`,
      });
    }
  }

  async function goBack() {
    await forgetRepository();
    setStatus({ state: "done", text: "Your repository was removed from this browser. Its scores are kept." });
  }

  return (
    <div class="repository-settings not-content">
      <p>
        Some problems ask about the facts in a repository, such as its constants, defaults and settings. Their
        scores are kept separately for each repository. Lessons always use the practice one.
      </p>
      <section class="repository-in-use" aria-label="Repository in use">
        {active ? (
          <>
            <div class="repository-title">
              <strong>{active.name}</strong>
              <span class="badge">{own ? "Your own" : "Built in"}</span>
              {own && (
                <button type="button" class="button small" disabled={busy} onClick={goBack}>
                  Back to the built-in one
                </button>
              )}
            </div>
            <Figures {...active} />
            {builtIn &&
              (own ? (
                <ProblemFit problems={problems} shortfalls={own.shortfalls} builtIn={builtInName(builtIn)} />
              ) : (
                <Credit {...builtIn} />
              ))}
          </>
        ) : (
          <p class="muted">Checking which repository is in use…</p>
        )}
      </section>
      <RepositoryPicker
        busy={busy || !active}
        onPick={takeIn}
        onMistake={(text) => setStatus({ state: "refused", text })}
      />
      <div role="status">{status && <p class={`notice ${TONES[status.state]}`}>{status.text}</p>}</div>
      <p class="muted">
        Your project is read and stored in this browser, and is never uploaded. If you connect a real model,
        the lines that your harness puts in its messages do go to that model's provider.
      </p>
    </div>
  );
}
