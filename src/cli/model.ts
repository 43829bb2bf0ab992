import { createInterface } from "node:readline/promises";
import type { Model } from "../models/chat.ts";
import { attemptNotes, type Connection, DEFAULT_CAP, type ModelStatus } from "../models/real/choice.ts";
import { cleanBaseUrl, cleanKey, cleanModelName } from "../models/real/connection.ts";
import {
  forecastCost,
  formatAmount,
  formatTokens,
  formatUsd,
  type TokenForecast,
} from "../models/real/cost.ts";
import { isFree, retirementOf } from "../models/real/known-models.ts";
import { OPENAI, presetOf } from "../models/real/presets.ts";

type Environment = NodeJS.ProcessEnv;

export interface CommandLineModel extends Model {
  /** Says what a paid run may cost and, at a terminal, asks. */
  confirmSpend(forecast: TokenForecast): Promise<boolean>;
  /** What the run used, and how it was run. Empty for the practice model. */
  summary(): string[];
}

export interface ModelOptions {
  useCache?: boolean;
  env?: Environment;
  /** Gets each wait and warning as it happens. Standard error unless given. */
  say?(line: string): void;
}

/** Without a name, the practice model. Throws, with the cause, when the environment is not right. */
export async function modelFromEnvironment(
  name?: string,
  options: ModelOptions = {},
): Promise<CommandLineModel> {
  if (name === undefined) {
    const { practiceModel } = await import("../models/practice/index.ts");
    return {
      name: practiceModel.name,
      chat: (...step) => practiceModel.chat(...step),
      confirmSpend: async () => true,
      summary: () => [],
    };
  }
  const { useCache = true, env = process.env, say = console.error } = options;
  const connection = connectionFrom(env, name);
  const cap = {
    usd: amountIn(env, "HARNESS_LAB_DAILY_USD") ?? DEFAULT_CAP.usd,
    tokens: amountIn(env, "HARNESS_LAB_DAILY_TOKENS") ?? DEFAULT_CAP.tokens,
  };
  const retirement = retirementOf(connection.model, Date.now());
  if (retirement)
    say(
      `${connection.model} is reported to shut down on ${retirement.date}. Its replacement: --model ${retirement.replacement}`,
    );

  const [{ RealModel }, { recordsFolder, recordsInFolder }] = await Promise.all([
    import("../models/real/real-model.ts"),
    import("./model-files.ts"),
  ]);
  let status: ModelStatus | undefined;
  const model = new RealModel({
    connection,
    cap,
    records: await recordsInFolder(recordsFolder(env)),
    cachedSince: useCache ? 0 : Number.POSITIVE_INFINITY,
    howToRaiseCap:
      "Raise it with HARNESS_LAB_DAILY_USD (HARNESS_LAB_DAILY_TOKENS where the price is unknown), or carry on tomorrow.",
    onStatus(next) {
      const { waiting } = next;
      if (waiting && waiting.until > (status?.waiting?.until ?? 0) + 1000) {
        say(`${waiting.reason}. Next try in ${Math.ceil((waiting.until - Date.now()) / 1000)} s.`);
      }
      status = next;
    },
  });
  return {
    name: model.name,
    chat: (request, signal) => model.chat(request, signal),
    confirmSpend: (forecast) => confirmAtTerminal(connection, forecast, say),
    summary: () => (status ? [usedBy(status), ...attemptNotes(status)] : []),
  };
}

function connectionFrom(env: Environment, name: string): Connection {
  const setting = <T>(variable: string, clean: (text: string) => T): T => {
    try {
      return clean(env[variable] ?? "");
    } catch (error) {
      throw new Error(`${variable}: ${(error as Error).message}`);
    }
  };
  const baseUrl = setting("OPENAI_BASE_URL", (text) => cleanBaseUrl(text.trim() || OPENAI.baseUrl));
  const preset = presetOf({ provider: "custom", baseUrl: baseUrl.replace("127.0.0.1", "localhost") });
  const key = setting("OPENAI_API_KEY", cleanKey);
  if (preset.needsKey && !key) throw new Error(`Set OPENAI_API_KEY to your ${preset.name} key.`);
  const count = (variable: string) => {
    const amount = amountIn(env, variable);
    if (amount === undefined || (Number.isInteger(amount) && amount > 0)) return amount;
    throw new Error(`${variable} must be a whole number, 1 or more.`);
  };
  return {
    provider: preset.id,
    baseUrl,
    model: cleanModelName(name),
    key,
    parallel: count("HARNESS_LAB_PARALLEL"),
    maxReplyTokens: count("HARNESS_LAB_REPLY_TOKENS"),
  };
}

function amountIn(env: Environment, variable: string): number | undefined {
  const text = env[variable]?.trim();
  if (!text) return undefined;
  if (!/^(\d+|\d*\.\d+)$/.test(text))
    throw new Error(`${variable} must be a plain number, such as 2 or 0.5.`);
  return Number(text);
}

async function confirmAtTerminal(
  connection: Connection,
  forecast: TokenForecast,
  say: (line: string) => void,
) {
  if (isFree(connection)) return true;
  const cost = forecastCost(connection, forecast);
  say(
    cost
      ? `This is likely to cost ${formatUsd(cost.likely)}, and at most ${formatUsd(cost.greatest)}.`
      : `This is likely to use ${formatTokens(forecast.likelyTokens)}, and at most ${formatTokens(forecast.greatestTokens)}, at a price that is not known here.`,
  );
  if (!process.stdin.isTTY || !process.stderr.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question("Go on? [y/N] ").catch(() => "");
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

function usedBy({ tokens, costUsd, fresh, cached, today }: ModelStatus): string {
  const cost = today && costUsd !== null ? ` (${formatUsd(costUsd)})` : "";
  const day = today
    ? ` Today: ${formatAmount(today.spent, today.unit)} of ${formatAmount(today.cap, today.unit)}.`
    : "";
  return `Used ${formatTokens(tokens)}${cost}; ${cached} of ${fresh + cached} replies came from the cache.${day}`;
}
