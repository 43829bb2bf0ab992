import type { BuiltInRepository } from "../../repo/packed.ts";
import { PYTEST_ID } from "../../repo/pytest-release.ts";
import { PRACTICE_REPOSITORY } from "../../repo/repository.ts";
import "./repository.css";

/** Whose files the site was built on. */
export function Credit({ id, name, licence }: BuiltInRepository) {
  return (
    <div class="repository-credit not-content">
      {id === PRACTICE_REPOSITORY.id ? (
        <p>
          The practice repository is an original miniature with pytest's layout. It holds none of pytest's
          code or text.
        </p>
      ) : (
        <p>
          This site includes the text files of {name}
          {id === PYTEST_ID && (
            <>
              , by Holger Krekel and the <a href="https://github.com/pytest-dev/pytest">pytest</a>{" "}
              contributors, under the MIT licence
            </>
          )}
          . Harness Lab is not connected with that project, and problems plant lines of their own among its
          files.
        </p>
      )}
      {licence && (
        <details>
          <summary>Licence of {name}</summary>
          <pre>{licence}</pre>
        </details>
      )}
    </div>
  );
}
