import { address } from "../address.ts";
import { SolvedMarks } from "../course/SolvedMarks.tsx";
import { useBestScores } from "../course/use-best-scores.ts";
import { useRepositories } from "../repository/use-repository.ts";

export interface ListedProblem {
  id: string;
  title: string;
  chapter: string;
  summary: string;
}

export function ProblemList({ problems }: { problems: ListedProblem[] }) {
  const scores = useBestScores();
  const repositories = useRepositories();
  const repository = repositories?.own ?? repositories?.builtIn;
  const solved = problems.filter(({ id }) => scores.some((score) => score.problem === id && score.solved));
  const chapters = [...new Set(problems.map(({ chapter }) => chapter))];
  return (
    <section aria-labelledby="problems">
      <div class="home-heading">
        <h2 id="problems">Problems</h2>
        <p class="muted">
          {solved.length} of {problems.length} solved
          {repository && (
            <>
              {" "}
              · repository: <a href={address("settings/#repository")}>{repository.name}</a>
            </>
          )}
        </p>
      </div>
      {chapters.map((chapter) => (
        <section key={chapter} class="home-group">
          <h3>{chapter}</h3>
          <ol>
            {problems
              .filter((problem) => problem.chapter === chapter)
              .map(({ id, title, summary }) => (
                <li key={id} class="home-problem">
                  <span class="home-number">{id}</span>
                  <div>
                    <a href={address(`problems/${id}/`)}>{title}</a>
                    <p>{summary}</p>
                  </div>
                  <SolvedMarks scores={scores.filter(({ problem }) => problem === id)} />
                </li>
              ))}
          </ol>
        </section>
      ))}
      <p class="muted home-note">
        <strong>Practice</strong> is a built-in simulator of a small model, free and instant.{" "}
        <strong>Real</strong> is a language model that you{" "}
        <a href={address("settings/")}>connect with your own key</a>.
      </p>
    </section>
  );
}
