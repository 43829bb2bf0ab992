import { useEffect, useState } from "preact/hooks";
import { TEST_KINDS } from "../../bench/release.ts";
import type { TestDetail, TestRow } from "../../bench/run/review.ts";
import { Sentence } from "../trace/Marked.tsx";
import { TraceView } from "../trace/TraceView.tsx";
import { bench } from "./service.ts";

type Loaded = { test: TestRow } & (TestDetail | { fault: string });

function Checks({ checks }: Pick<TestDetail, "checks">) {
  return (
    <>
      <ul class="bench-facts" aria-label="Checks">
        {checks.map(({ wanted, found, passed, heldAlone }) => (
          <li key={wanted}>
            <span class={`badge ${passed ? "pass" : heldAlone ? "" : "fail"}`}>
              {passed ? "Pass" : heldAlone ? "Held" : "Fail"}
            </span>
            <span>
              <code>{wanted}</code> <span class="muted">Found: {found}</span>
            </span>
          </li>
        ))}
      </ul>
      {checks.some(({ heldAlone }) => heldAlone) && (
        <p class="muted">
          “Held” was true by itself. It counts as false, because all the checks on one action must hold on one
          call.
        </p>
      )}
    </>
  );
}

export function TestView({ test: wanted, onLine }: { test: TestRow; onLine(line: number): void }) {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    let current = true;
    void bench()
      .detail(wanted.persona, wanted.id)
      .catch((error: Error) => ({ fault: error.message }))
      .then((detail) => current && setLoaded({ ...detail, test: wanted }));
    return () => {
      current = false;
    };
  }, [wanted.persona, wanted.id]);

  if (!loaded) return <p class="muted">Opening the test…</p>;
  if ("fault" in loaded) return <p class="notice fail">{loaded.fault}</p>;
  const { test, checks, dependsOn, result } = loaded;
  return (
    <section class="bench-test" aria-label="The chosen test">
      <h3>
        {test.persona} {test.id}{" "}
        <span class={`badge ${test.passed ? "pass" : "fail"}`}>{test.passed ? "Passed" : "Failed"}</span>{" "}
        <span class="badge">{TEST_KINDS[test.kind]}</span>
      </h3>
      <blockquote>{result.question}</blockquote>
      {test.failure && (
        <p class="notice fail">
          <Sentence text={test.failure.message} />
        </p>
      )}
      <h4>Checks</h4>
      <Checks checks={checks} />
      <h4>The messages that it depended on</h4>
      <ul class="bench-facts" aria-label="Messages that it depended on">
        {dependsOn.map(({ id, date, text, seen }) => (
          <li key={id}>
            <span class={`badge ${seen ? "pass" : "warn"}`}>{seen ? "Recalled" : "Not sent"}</span>
            <span>
              <time class="muted">{date.slice(0, 16).replace("T", " ")}</time> {text}
            </span>
          </li>
        ))}
      </ul>
      {dependsOn.some(({ seen }) => !seen) && (
        <p class="muted">“Not sent”: the model never got this message in these words.</p>
      )}
      <h4>Trace</h4>
      <TraceView key={`${test.persona} ${test.id}`} result={result} onLine={onLine} />
    </section>
  );
}
