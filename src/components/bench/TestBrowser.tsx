import { useState } from "preact/hooks";
import { TEST_KINDS } from "../../bench/release.ts";
import type { TestRow } from "../../bench/run/review.ts";
import { Icon } from "../Icon.tsx";
import { TestView } from "./TestView.tsx";

const PAGE = 50;

interface FilterProps {
  label: string;
  choices: Record<string, string>;
  value: string;
  onChange(value: string): void;
}

function Filter({ label, choices, value, onChange }: FilterProps) {
  return (
    <select
      class="field"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {Object.entries(choices).map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function TestBrowser({ tests, onLine }: { tests: TestRow[]; onLine(line: number): void }) {
  const [verdict, setVerdict] = useState(tests.every(({ passed }) => passed) ? "" : "false");
  const [kind, setKind] = useState("");
  const [persona, setPersona] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const [picked, setPicked] = useState("");
  const keyOf = (test: TestRow) => `${test.persona} ${test.id}`;
  const personas = [...new Set(tests.map((test) => test.persona))];
  const listed = tests.filter(
    (test) =>
      `${test.passed}`.startsWith(verdict) && test.kind.startsWith(kind) && test.persona.startsWith(persona),
  );
  const shown = listed.find((test) => keyOf(test) === picked) ?? listed[0];
  return (
    <div class="bench-tests">
      <section class="bench-box bench-test-list" aria-label="Tests">
        <div class="bench-toolbar">
          <Filter
            label="Verdict"
            choices={{ "": "All tests", false: "Failed", true: "Passed" }}
            value={verdict}
            onChange={setVerdict}
          />
          <Filter
            label="Kind of test"
            choices={{ "": "Every kind", ...TEST_KINDS }}
            value={kind}
            onChange={setKind}
          />
          {personas.length > 1 && (
            <Filter
              label="Persona"
              choices={{ "": "Everyone", ...Object.fromEntries(personas.map((name) => [name, name])) }}
              value={persona}
              onChange={setPersona}
            />
          )}
        </div>
        <ul>
          {listed.slice(0, limit).map((test) => (
            <li key={keyOf(test)}>
              <button
                type="button"
                class={test.passed ? "pass" : "fail"}
                aria-current={test === shown}
                onClick={() => setPicked(keyOf(test))}
              >
                <span role="img" aria-label={test.passed ? "Passed" : "Failed"}>
                  <Icon name={test.passed ? "pass" : "fail"} />
                </span>
                <strong>{keyOf(test)}</strong>
                <span class="muted">{TEST_KINDS[test.kind]}</span>
                <span class="bench-request">{test.request}</span>
              </button>
            </li>
          ))}
          {listed.length > limit && (
            <li>
              <button type="button" class="bench-more" onClick={() => setLimit(limit + PAGE)}>
                Show more ({listed.length - limit} left)
              </button>
            </li>
          )}
        </ul>
      </section>
      {shown ? (
        <TestView test={shown} onLine={onLine} />
      ) : (
        <p class="muted">No test fits these filters. Widen them to see one.</p>
      )}
    </div>
  );
}
