import { useEffect, useRef, useState } from "preact/hooks";
import type { ListedModel } from "../../models/real/endpoint.ts";
import { replacementFor, retirementOf } from "../../models/real/known-models.ts";
import { PRESETS, presetOf, stepFor } from "../../models/real/presets.ts";
import { storedRecords } from "../../storage/settings/model-records.ts";
import { type ModelSettings, modelSettings, saveConnection } from "../../storage/settings/model-settings.ts";
import { Sentence } from "../trace/Marked.tsx";
import {
  type ConnectionDraft,
  connectionOf,
  draftOfPreset,
  draftOfSaved,
  endpointOf,
  withListedFacts,
  withTarget,
} from "./connection-draft.ts";
import { Field } from "./Field.tsx";
import { KeyField } from "./KeyField.tsx";
import { capText, PriceAndPace, priceHint } from "./PriceAndPace.tsx";
import { RetirementNotice, switchSavedModel } from "./RetirementNotice.tsx";
import { type Verdict, verdictOf } from "./verdict.ts";

const loadTests = () => import("../../models/real/test-connection.ts");

export function ConnectionForm({ settings }: { settings: ModelSettings }) {
  const [draft, setDraft] = useState(() => draftOfSaved(settings.connection));
  const [unsaved, setUnsaved] = useState(!settings.connection);
  const [listed, setListed] = useState<ListedModel[]>([]);
  const [verdict, setVerdict] = useState<Verdict>();
  const testing = useRef<AbortController>();
  const preset = PRESETS.find(({ id }) => id === draft.provider) ?? presetOf(draft);

  // The form follows what another tab saves, unless that would lose what was typed here.
  const stored = JSON.stringify(settings.connection);
  const savedHere = useRef(stored);
  useEffect(() => {
    if (unsaved || stored === savedHere.current) return;
    savedHere.current = stored;
    setDraft(draftOfSaved(settings.connection));
    setVerdict(undefined);
  }, [stored]);
  useEffect(() => () => testing.current?.abort(), []);

  const restart = (): AbortSignal => {
    testing.current?.abort();
    testing.current = new AbortController();
    return testing.current.signal;
  };

  const edit = (next: ConnectionDraft) => {
    testing.current?.abort();
    if (next.baseUrl !== draft.baseUrl) setListed([]);
    setDraft(next.model === draft.model ? next : withListedFacts(next, listed));
    setUnsaved(true);
    setVerdict(undefined);
  };

  const showSaved = (tone: Verdict["tone"], title: string) => {
    const { connection, cap } = modelSettings();
    if (!connection) return;
    savedHere.current = JSON.stringify(connection);
    const text = `Runs now use ${connection.model}. ${capText(connection, cap, !!connection.priceListed)}`;
    setVerdict({ tone, title, text });
  };

  const save = async (event: Event) => {
    event.preventDefault();
    const signal = restart();
    try {
      const { key, ...connection } = connectionOf(draft, { needsModel: true });
      if (!key) {
        setVerdict({ tone: "", title: "Checking…", text: "Asking whether the server needs a key." });
        if (await (await loadTests()).needsKey({ ...connection, key }, signal))
          throw new Error("This server needs a key. Enter the key for this address.");
      }
      const { shutdownDate, priceListed, remember } = draft;
      const saved = { ...connection, shutdownDate, priceListed, needsKey: key !== "" };
      saveConnection(saved, key, remember);
      setDraft(draftOfSaved(saved));
      setUnsaved(false);
      if (key || preset.local) showSaved("pass", "Saved.");
      else showSaved("warn", "Saved with no key.");
    } catch (error) {
      if (!signal.aborted) setVerdict({ tone: "fail", title: "Not saved.", text: (error as Error).message });
    }
  };

  const test = async () => {
    const signal = restart();
    try {
      const connection = connectionOf(draft, { needsModel: false });
      const tested = { ...draft, keyFor: draft.keyFor ?? endpointOf(draft) };
      setDraft(tested);
      setVerdict({ tone: "", title: "Testing…", text: `Waiting for ${new URL(connection.baseUrl).host}.` });
      const howToRaiseCap = "The test makes one small request. Raise the cap under “Spending”.";
      const purse = { connection, cap: settings.cap, records: storedRecords, howToRaiseCap };
      const report = await (await loadTests()).testConnection(purse, signal);
      signal.throwIfAborted();
      const informed = withListedFacts(tested, report.models);
      const changed =
        unsaved || informed.inputPrice !== tested.inputPrice || informed.shutdownDate !== tested.shutdownDate;
      setListed(report.models);
      setDraft(informed);
      setUnsaved(changed);
      setVerdict(verdictOf(report, connection.model));
    } catch (error) {
      if (!signal.aborted) setVerdict({ tone: "fail", title: "Not tested.", text: (error as Error).message });
    }
  };

  const switchTo = (model: string) => {
    edit({ ...withTarget(draft, { model }), inputPrice: "", outputPrice: "" });
    const { connection } = settings;
    if (connection?.baseUrl !== draft.baseUrl || connection.model !== draft.model) return;
    switchSavedModel(model);
    setUnsaved(unsaved);
    showSaved("pass", "Saved.");
  };

  const retirement = verdict?.retired
    ? { gone: true, replacement: replacementFor(draft.model) }
    : retirementOf(draft.model, Date.now(), draft.shutdownDate);

  return (
    <form class="connection-form" onSubmit={save} noValidate>
      <div class="model-field">
        <label for="provider">Provider</label>
        <select
          id="provider"
          class="field"
          value={draft.provider}
          aria-describedby="provider-step"
          onChange={({ currentTarget }) =>
            edit(draftOfPreset(PRESETS[currentTarget.selectedIndex] ?? preset))
          }
        >
          {PRESETS.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <p id="provider-step" class="muted">
          <Sentence text={stepFor(preset, location.origin)} />{" "}
          {preset.keyPage && (
            <a href={preset.keyPage} target="_blank" rel="noreferrer">
              Get a key
            </a>
          )}
        </p>
      </div>
      <Field
        id="base-url"
        label="Base URL"
        inputMode="url"
        placeholder="https://…/v1"
        value={draft.baseUrl}
        onText={(text) => edit(withTarget(draft, { baseUrl: text }))}
      />
      <KeyField draft={draft} onChange={edit} />
      {presetOf(draft).hasWorkspaces && (
        <Field
          id="workspace"
          label="Workspace ID"
          placeholder="Only if the key is not tied to one workspace"
          value={draft.workspace}
          onText={(workspace) => edit({ ...draft, workspace })}
        />
      )}
      <Field
        id="model-name"
        label="Model name"
        list="listed-models"
        value={draft.model}
        onText={(text) => edit(withTarget(draft, { model: text }))}
        hint={priceHint(draft, settings.cap)}
      />
      <datalist id="listed-models">
        {listed.map(({ id }) => (
          <option key={id} value={id} />
        ))}
      </datalist>
      {retirement && (
        <RetirementNotice key={draft.model} model={draft.model} retirement={retirement} onSwitch={switchTo} />
      )}
      <PriceAndPace draft={draft} onChange={edit} />
      <div class="model-buttons">
        <button type="submit" class="button primary">
          Save and use
        </button>
        <button type="button" class="button" onClick={test}>
          Test connection
        </button>
        {unsaved && <span class="muted">Not saved yet.</span>}
      </div>
      <div role="status">
        {verdict && (
          <p class={`notice ${verdict.tone}`}>
            <strong>{verdict.title}</strong> <Sentence text={verdict.text} />
          </p>
        )}
      </div>
    </form>
  );
}
