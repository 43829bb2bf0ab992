import { strToU8, zipSync } from "fflate";
import { sameJson } from "../../basics/json.ts";
import type { AppCall } from "../checks.ts";
import type { Interaction, Phase } from "../release.ts";
import { callsOf, type InteractionRecord, type RecordedMessage } from "./record.ts";

export interface Entry {
  interaction: Interaction;
  record: InteractionRecord;
  durationMs: number;
  appCalls: AppCall[];
  verdicts: boolean[];
}

const MIB = 2 ** 20;
/** The format demands these even when, as here, no check uses a judge. */
const JUDGE_SETTINGS = { model: "gpt-5.6-sol", reasoning_effort: "medium" };

function archived(message: RecordedMessage, ownSettings: object | undefined): object {
  if (message.role !== "assistant") return message;
  const { content, tool_calls, ...rest } = message;
  const calls = callsOf(message).length ? { tool_calls } : undefined;
  const text = content != null || !calls ? { content: content ?? "" } : undefined;
  return { ...rest, ...text, ...calls, ...(ownSettings && { settings: ownSettings }) };
}

function fileOf(phase: Phase, entries: Entry[], total_cost_usd: number): Uint8Array {
  const settings = entries[0]?.record.settings;
  const rows = entries.map(
    ({ interaction: { persona, interaction_id }, record, durationMs, appCalls, verdicts }) => {
      const own = sameJson(record.settings, settings) ? undefined : record.settings;
      const conversation = {
        duration_ms: durationMs,
        messages: record.messages.map((one) => archived(one, own)),
        app_calls: appCalls,
      };
      return phase === "ingestion"
        ? { persona, session_id: interaction_id, ...conversation }
        : {
            persona,
            test_id: interaction_id,
            ...conversation,
            grading: verdicts.map((passed, check) => ({ check, passed })),
          };
    },
  );
  const file =
    phase === "ingestion"
      ? { settings, total_cost_usd, sessions: rows }
      : { settings, judge_settings: JUDGE_SETTINGS, total_cost_usd, tests: rows };
  return within(512, `${phase}.json`, strToU8(JSON.stringify(file)));
}

function within(mebibytes: number, name: string, bytes: Uint8Array): Uint8Array {
  if (bytes.length > mebibytes * MIB)
    throw new Error(`${name} would be over the format's limit of ${mebibytes} MiB.`);
  return bytes;
}

/** `submission.zip`, in DolphinBench's format. */
export function writeArchive(phases: Record<Phase, { entries: Entry[]; costUsd: number }>): Uint8Array {
  const file = (phase: Phase) => fileOf(phase, phases[phase].entries, phases[phase].costUsd);
  // Some readers take the kind of a file from its Unix mode.
  const asRegularFile = { os: 3, attrs: 0o100644 * 2 ** 16 };
  return within(
    256,
    "submission.zip",
    zipSync({ "ingestion.json": file("ingestion"), "tests.json": file("tests") }, asRegularFile),
  );
}
