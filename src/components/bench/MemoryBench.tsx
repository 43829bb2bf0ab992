import { useState } from "preact/hooks";
import type { PackName } from "../../bench/release.ts";
import { timeOf } from "../time-text.ts";
import { TraceView } from "../trace/TraceView.tsx";
import { AdapterEditor } from "./AdapterEditor.tsx";
import { EarlierRuns } from "./EarlierRuns.tsx";
import { RunPanel } from "./RunPanel.tsx";
import { ScoreSummary } from "./ScoreSummary.tsx";
import { TestBrowser } from "./TestBrowser.tsx";
import { type Shipped, useAdapter } from "./use-adapter.ts";
import { useStages } from "./use-stages.ts";
import "./bench.css";
import "./results.css";

export function MemoryBench({ starter, examples }: { starter: Shipped; examples: Shipped[] }) {
  const shipped = [starter, ...examples];
  const code = useAdapter(starter, examples);
  const stages = useStages(code.draft.text);
  const [chosenPack, setPack] = useState<PackName>();
  const { overview, work, refused } = stages;
  const status = overview?.status;
  const pack = chosenPack ?? status?.run.pack ?? "quick";
  const ready = code.draft.ready && overview !== undefined && !work && !status?.busy;
  const begun = !!status && (status.phases.ingestion.done > 0 || !!status.unsettled);
  const unfinished = begun && !status.phases.tests.closed;
  const edited = unfinished && status.run.source.trimEnd() !== code.draft.text.trimEnd();
  const resumes = unfinished && !edited;
  const results = work?.anew ? undefined : overview?.results;
  const evidence = work ? undefined : (refused?.evidence ?? status?.unsettled?.evidence);

  const run = () => ready && stages.advance(["ingestion", "tests"], resumes ? undefined : pack);
  const pointIn = (ran: string | undefined) => (line: number) =>
    code.point({ line, focus: true }, ran ?? code.draft.text);

  return (
    <div class="bench not-content" data-pagefind-ignore>
      <div class="bench-top">
        <AdapterEditor code={code} shipped={shipped} onRun={run} />
        <RunPanel {...{ stages, code, starter, pack, ready, resumes, edited }} onPack={setPack} onRun={run} />
      </div>
      {evidence && (
        <section aria-labelledby="evidence">
          <h2 id="evidence">Evidence</h2>
          <blockquote>{evidence.question}</blockquote>
          {evidence.trace.length > 0 ? (
            <TraceView result={evidence} onLine={pointIn(refused?.source ?? status?.run.source)} />
          ) : (
            <p class="muted">No model reply and no app call had been served.</p>
          )}
        </section>
      )}
      <section aria-labelledby="results">
        <h2 id="results">Results</h2>
        {results ? (
          <>
            <ScoreSummary score={results.score} />
            <TestBrowser
              key={results.score.id}
              tests={results.tests}
              onLine={pointIn(results.score.source)}
            />
          </>
        ) : (
          <p class="muted">Finish a run to see its score, and each test’s checks and trace.</p>
        )}
      </section>
      <section aria-labelledby="runs">
        <h2 id="runs">Your runs</h2>
        <EarlierRuns
          scores={overview?.scores ?? []}
          onLoad={({ source, id }) => code.replace(source, `Loaded the code of ${timeOf(id)}.`)}
        />
      </section>
    </div>
  );
}
