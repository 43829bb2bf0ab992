import { useRef, useState } from "preact/hooks";
import { formatUsd } from "../../models/real/cost.ts";
import type { ListedModel } from "../../models/real/endpoint.ts";
import { isFree, parallelOf, priceOf, replacementFor, retirementOf } from "../../models/real/known-models.ts";
import { PRESETS, presetOf, stepFor } from "../../models/real/presets.ts";
import { storedRecords } from "../../storage/model-records.ts";
import { type ModelSettings, saveConnection } from "../../storage/model-settings.ts";
import { Sentence } from "../trace/Marked.tsx";
import {
  type ConnectionDraft,
  connectionOf,
  draftOfPreset,
  draftOfSaved,
  withBaseUrl,
  withKey,
  withModel,
} from "./connection-draft.ts";
import { Field } from "./Field.tsx";
import { KeyField } from "./KeyField.tsx";
import { RetirementNotice, switchSavedModel } from "./RetirementNotice.tsx";
import { type Verdict, verdictOf } from "./verdict.ts";

export function ConnectionForm({ settings }: { settings: ModelSettings }) {
  const [draft, setDraft] = useState(() => draftOfSaved(settings.connection));
  const [unsaved, setUnsaved] = useState(!settings.connection);
  const [listed, setListed] = useState<ListedModel[]>([]);
  const [verdict, setVerdict] = useState<Verdict>();
  const testing = useRef<AbortController>();
  const preset = PRESETS.find(({ id }) => id === draft.provider) ?? presetOf(draft);

  const edit = (next: ConnectionDraft) => {
    testing.current?.abort();
    if (next.baseUrl !== draft.baseUrl) setListed([]);
    setDraft(next.model === draft.model ? next : withListedFacts(next, listed));
    setUnsaved(true);
    setVerdict(undefined);
  };

  const save = (event: Event) => {
    event.preventDefault();
    testing.current?.abort();
    try {
      const { key, ...connection } = connectionOf(draft, { needsModel: true });
      const { shutdownDate, remember } = draft;
      const saved = { ...connection, shutdownDate, needsKey: key !== "" };
      saveConnection(saved, key, remember);
      setDraft(draftOfSaved(saved));
      setUnsaved(false);
      setVerdict({ tone: "pass", title: "Saved.", text: `Runs now use ${connection.model}.` });
    } catch (error) {
      setVerdict({ tone: "fail", title: "Not saved.", text: (error as Error).message });
    }
  };

  const test = async () => {
    testing.current?.abort();
    testing.current = new AbortController();
    const { signal } = testing.current;
    try {
      const connection = connectionOf(draft, { needsModel: false });
      const tested = withKey(draft, draft.key);
      setDraft(tested);
      setVerdict({ tone: "", title: "Testing…", text: `Waiting for ${new URL(connection.baseUrl).host}.` });
      const { testConnection } = await import("../../models/real/test-connection.ts");
      const report = await testConnection(connection, storedRecords, signal);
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
    edit(withModel(draft, model));
    const { connection } = settings;
    if (connection?.baseUrl !== draft.baseUrl || connection.model !== draft.model) return;
    switchSavedModel(model);
    setUnsaved(unsaved);
    setVerdict({ tone: "pass", title: "Saved.", text: `Runs now use ${model}.` });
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
        onText={(text) => edit(withBaseUrl(draft, text))}
      />
      <KeyField draft={draft} onChange={edit} />
      <Field
        id="model-name"
        label="Model name"
        list="listed-models"
        value={draft.model}
        onText={(text) => edit(withModel(draft, text))}
        hint={modelHint(draft)}
      />
      <datalist id="listed-models">
        {listed.map(({ id }) => (
          <option key={id} value={id} />
        ))}
      </datalist>
      {retirement && (
        <RetirementNotice key={draft.model} model={draft.model} retirement={retirement} onSwitch={switchTo} />
      )}
      <details>
        <summary>Price and pace</summary>
        <div class="model-row">
          <Field
            id="input-price"
            label="USD per million tokens in"
            inputMode="decimal"
            value={draft.inputPrice}
            placeholder={String(priceOf(draft)?.input ?? "Unknown")}
            onText={(inputPrice) => edit({ ...draft, inputPrice })}
          />
          <Field
            id="output-price"
            label="USD per million tokens out"
            inputMode="decimal"
            value={draft.outputPrice}
            placeholder={String(priceOf(draft)?.output ?? "Unknown")}
            onText={(outputPrice) => edit({ ...draft, outputPrice })}
          />
          <Field
            id="parallel"
            label="Requests at once"
            inputMode="numeric"
            value={draft.parallel}
            placeholder={String(parallelOf({ ...draft, parallel: undefined }))}
            onText={(parallel) => edit({ ...draft, parallel })}
          />
        </div>
      </details>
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

function withListedFacts(draft: ConnectionDraft, listed: ListedModel[]): ConnectionDraft {
  const model = listed.find(({ id }) => id === draft.model.trim());
  if (!model) return draft;
  const price = draft.inputPrice ? undefined : model.price;
  return {
    ...draft,
    shutdownDate: model.shutdownDate,
    ...(price && { inputPrice: String(price.input), outputPrice: String(price.output) }),
  };
}

function modelHint({ provider, baseUrl, model, inputPrice, outputPrice }: ConnectionDraft): string {
  if (!model.trim()) return "Press “Test connection” to list this server’s models.";
  const typed = { input: Number.parseFloat(inputPrice), output: Number.parseFloat(outputPrice) };
  const connection = {
    provider,
    baseUrl,
    model,
    price: typed.input >= 0 && typed.output >= 0 ? typed : undefined,
  };
  const price = priceOf(connection);
  if (!price) return "Its price is not known here, so the daily cap counts tokens.";
  if (isFree(connection)) return "Free, so no cap applies.";
  return `${formatUsd(price.input)} per million tokens in, ${formatUsd(price.output)} out.`;
}
