import { useEffect, useRef, useState } from "preact/hooks";
import { startOver } from "../../storage/start-over.ts";
import { exportProgress } from "../../storage/transfer/export-progress.ts";
import { importProgress } from "../../storage/transfer/import-progress.ts";
import { MAX_PROGRESS_MB, MAX_PROGRESS_RECORDS } from "../../storage/transfer/progress-file.ts";
import "./data-settings.css";
import { download } from "../download.ts";
import { StartOver } from "./StartOver.tsx";

interface Outcome {
  tone: "pass" | "warn" | "fail" | "";
  text: string;
}

const records = (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "record" : "records"}`;

async function exportFile(): Promise<Outcome> {
  const { file, records: count, unreadable, benchRun } = await exportProgress();
  download(file.name, file);
  const warnings = [
    unreadable > 0 && `Left out: ${records(unreadable)} that this version cannot read.`,
    benchRun === "too large" &&
      `Left out: the bench’s run, which would take the file past ${MAX_PROGRESS_MB} MB.`,
    (file.size > MAX_PROGRESS_MB * 1e6 || count > MAX_PROGRESS_RECORDS) &&
      "The file is larger than an import accepts.",
  ].filter(Boolean);
  return {
    tone: warnings.length > 0 ? "warn" : "pass",
    text: [
      `Exported ${records(count)}${benchRun === "included" ? " and the bench’s run" : ""} to ${file.name}.`,
      ...warnings,
    ].join(" "),
  };
}

const BENCH_RUN_TEXTS = {
  added: " The bench’s run was added.",
  unchanged: "",
  kept: " The bench here has a run of its own, which was kept. To take the file’s, press Prepare on the bench, which clears it, and import again.",
};

async function importFile(file: File): Promise<Outcome> {
  const { added, merged, unchanged, saved, benchRun = "unchanged" } = await importProgress(file);
  const text = `Imported ${file.name}: ${records(added)} added, ${merged} merged, ${unchanged} already here.`;
  if (saved) return { tone: benchRun === "kept" ? "warn" : "pass", text: text + BENCH_RUN_TEXTS[benchRun] };
  return {
    tone: "fail",
    text: `${file.name} is sound, but this browser's storage is full or blocked, so it was not saved. Keep the file.`,
  };
}

async function erase(): Promise<Outcome> {
  await startOver();
  return { tone: "pass", text: "Everything was deleted. You are starting afresh." };
}

function Persistence() {
  const [persisted, setPersisted] = useState<boolean>();
  const [declined, setDeclined] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPersisted, () => {}), []);

  const ask = async () => {
    const granted = await navigator.storage.persist().catch(() => false);
    setPersisted(granted);
    setDeclined(!granted);
  };

  if (persisted === undefined) return null;
  return (
    <p class="muted data-persistence" aria-live="polite">
      {persisted
        ? "This browser has agreed to keep your work until you delete it."
        : "This browser may delete your work when it runs short of space, or after a long absence. "}
      {declined && "It declined to promise otherwise, so export now and then."}
      {!persisted && !declined && (
        <button type="button" class="button small" onClick={ask}>
          Ask it to keep my work
        </button>
      )}
    </p>
  );
}

/** Export, import and "Start over". */
export function DataSettings() {
  const [outcome, setOutcome] = useState<Outcome>();
  const picker = useRef<HTMLInputElement>(null);

  const perform = (waiting: string, failed: string, action: () => Promise<Outcome>) => {
    setOutcome({ tone: "", text: waiting });
    action().then(setOutcome, (error: Error) =>
      setOutcome({ tone: "fail", text: `${failed} ${error.message}` }),
    );
  };
  const onExport = () => perform("Collecting your progress…", "The export failed.", exportFile);
  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file)
      perform(`Checking ${file.name}…`, `${file.name} was not imported, and nothing has changed.`, () =>
        importFile(file),
      );
    // So that choosing the same file again counts as a change.
    input.value = "";
  };

  return (
    <div class="data-settings not-content">
      <p>
        Your work is kept in this browser only. Export it to keep a copy or to move to another browser. The
        file holds your code, attempts, scores, notes, lesson progress and the bench’s run, and never your
        key. An import adds to what is here and deletes nothing.
      </p>
      <div class="data-actions">
        <button type="button" class="button" onClick={onExport}>
          Export progress
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          Import progress…
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          aria-label="Progress file"
          hidden
          onChange={onPick}
        />
        <StartOver
          onExport={onExport}
          onConfirm={() => perform("Deleting…", "Starting over failed.", erase)}
        />
      </div>
      <div role="status">{outcome && <p class={`notice ${outcome.tone}`}>{outcome.text}</p>}</div>
      <Persistence />
    </div>
  );
}
