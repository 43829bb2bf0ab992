import { address } from "../address.ts";
import { Sentence } from "../trace/Marked.tsx";

/** The third verdict: the limit is the practice model's, so nothing here blames the harness. */
export function NoVerdict({ reasons }: { reasons: string[] }) {
  return (
    <section class="notice warn no-verdict" aria-label="No verdict">
      <p>
        <strong>The practice model cannot play this design.</strong> It is a simulator, and it could not
        follow this:
      </p>
      <ul>
        {reasons.map((reason) => (
          <li key={reason}>
            <Sentence text={reason} />
          </li>
        ))}
      </ul>
      <p>Your harness may well be right, so no score was recorded. A real model can tell you.</p>
      <div class="results-next">
        <a class="button small" href={address("settings/")}>
          Connect a real model
        </a>
      </div>
    </section>
  );
}
