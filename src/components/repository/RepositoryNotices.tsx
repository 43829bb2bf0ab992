import type { Score } from "../../engine/score.ts";
import { address } from "../address.ts";
import { builtInName, isInUse } from "./active.ts";
import { useRepositories } from "./use-repository.ts";
import "./repository.css";

/** On a problem that the learner's own repository is too small for. */
export function TooSmallNotice({ problem, onRun }: { problem: string; onRun?(): void }) {
  const repositories = useRepositories();
  const shortfall = repositories?.own?.shortfalls?.[problem];
  if (!shortfall) return null;
  const builtIn = builtInName(repositories.builtIn);
  return (
    <div class="notice repository-notice not-content">
      <p>
        <strong>
          <a href={address("settings/#repository")}>{repositories.own?.name}</a> has too few facts for this
          problem.
        </strong>{" "}
        {shortfall} Run and Submit use {builtIn} here.
      </p>
      {onRun && (
        <button type="button" class="button small" onClick={onRun}>
          Run on {builtIn}
        </button>
      )}
    </div>
  );
}

/** Over a result, or without one the starter's traces, that a Run would not give on the repository in use. */
export function OtherRepositoryNotice({ problem, score }: { problem: string; score: Score | undefined }) {
  const repositories = useRepositories();
  if (!repositories) return null;
  const { builtIn, own } = repositories;
  if (isInUse(repositories, score ?? { problem, repository: builtIn.id })) return null;
  const inUse =
    own && isInUse(repositories, { problem, repository: own.id }) ? own.name : builtInName(builtIn);
  return (
    <p class="notice repository-notice">
      {score ? "This result is from another repository." : "These traces are from the built-in repository."}{" "}
      Press Run to get traces from {inUse}.
    </p>
  );
}
