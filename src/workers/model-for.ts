import type { Model } from "../models/chat.ts";
import type { ModelChoice, ModelStatus } from "../models/real/choice.ts";
import { storedRecords } from "../storage/settings/model-records.ts";
import { onNotice } from "../storage/store/notices.ts";

/** A run holds its own copy of the key, so it must hear when any tab takes the key back. */
let keyHeld = new AbortController();
onNotice(({ type }) => {
  if (type !== "erased" && type !== "key-forgotten") return;
  const cause = type === "erased" ? "“Start over” deleted the key" : "The key was forgotten";
  keyHeld.abort(new DOMException(`${cause}, so nothing more was sent. Enter it in Settings.`, "AbortError"));
  keyHeld = new AbortController();
});

/** Call it once for each run: the status counts from here. The SDK is loaded only for a real model. */
export async function modelFor(
  choice: ModelChoice,
  onStatus?: (status: ModelStatus) => void,
): Promise<Model> {
  if (choice.kind === "practice") return (await import("../models/practice/index.ts")).practiceModel;
  const { connection, cap, useCache, resumesFrom, keyMissing } = choice;
  if (keyMissing) throw new Error(`This tab has no key for ${connection.model}. Enter it in Settings.`);

  const withdrawn = keyHeld.signal;
  const { RealModel } = await import("../models/real/real-model.ts");
  const model = new RealModel({
    connection,
    cap,
    records: storedRecords,
    howToRaiseCap: "Raise it in Settings, or carry on tomorrow.",
    cachedSince: useCache ? 0 : (resumesFrom ?? Number.POSITIVE_INFINITY),
    onStatus,
  });
  return {
    name: model.name,
    chat: (request, signal) =>
      model.chat(request, AbortSignal.any(signal ? [signal, withdrawn] : [withdrawn])),
  };
}
