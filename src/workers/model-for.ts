import { type Model, RefusedRequest } from "../models/chat.ts";
import type { ModelChoice, ModelStatus } from "../models/real/choice.ts";
import { storedRecords } from "../storage/model-records.ts";

/** When the last run without the cache began, if the provider then cut it short. */
let unfinishedSince: number | undefined;

/** Call it once for each run: the status counts from here. The SDK is loaded only for a real model. */
export async function modelFor(
  choice: ModelChoice,
  onStatus?: (status: ModelStatus) => void,
): Promise<Model> {
  if (choice.kind === "practice") return (await import("../models/practice/index.ts")).practiceModel;
  const { connection, cap, useCache, keyMissing } = choice;
  if (keyMissing) throw new Error(`This tab has no key for ${connection.model}. Enter it in Settings.`);

  const { RealModel } = await import("../models/real/real-model.ts");
  // Resuming a run without the cache keeps the replies that it has already paid for.
  const began = unfinishedSince ?? Date.now();
  const cachedSince = useCache ? 0 : (unfinishedSince ?? Number.POSITIVE_INFINITY);
  unfinishedSince = undefined;
  const howToRaiseCap = "Raise it in Settings, or carry on tomorrow.";
  const model = new RealModel({
    connection,
    cap,
    records: storedRecords,
    howToRaiseCap,
    cachedSince,
    onStatus,
  });
  return {
    name: model.name,
    chat: (request, signal) =>
      model.chat(request, signal).catch((error: unknown) => {
        if (!useCache && !signal?.aborted && !(error instanceof RefusedRequest)) unfinishedSince = began;
        throw error;
      }),
  };
}
