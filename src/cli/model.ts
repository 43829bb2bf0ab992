import { createInterface } from "node:readline/promises";
import type { Model } from "../models/chat.ts";
import { countOf, usdOf } from "../models/real/amounts.ts";
import { attemptNotes, type Connection, DEFAULT_CAP, type ModelStatus } from "../models/real/choice.ts";
import { cleanBaseUrl, cleanKey, cleanModelName, cleanWorkspace } from "../models/real/connection.ts";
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
      ...practiceModel,
      confirmSpend: async () => true,
      summary: () => [],
    };
  }
  const { useCache = true, env = process.env, say = console.error } = options;
  const connection = connectionFrom(env, name);
  const cap = {
    usd: usdOf(env.HARNESS_LAB_DAILY_USD ?? "", "HARNESS_LAB_DAILY_USD") ?? DEFAULT_CAP.usd,
    tokens: countOf(env.HARNESS_LAB_DAILY_TOKENS ?? "", "HARNESS_LAB_DAILY_TOKENS", 0) ?? DEFAULT_CAP.tokens,
  };
  const retirement = retirementOf(connection.model, Date.now());
  if (retirement) {
    const { gone, date, replacement } = retirement;
    const advice = replacement ? `Its replacement: --model ${replacement}` : "Choose another model.";
    say(`${connection.model} is reported to ${gone ? "have shut" : "shut"} down on ${date}. ${advice}`);
  }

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
      const { waiting, unanswered } = next;
      if (unanswered?.overdueSince && !status?.unanswered?.overdueSince)
        say(
          `Waiting for ${connection.model} at ${unanswered.host} to reply. That does not count against a task's seconds.`,
        );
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
  const count = (variable: string) => countOf(env[variable] ?? "", variable);
  return {
    provider: preset.id,
    baseUrl,
    model: cleanModelName(name),
    key,
    workspace: preset.hasWorkspaces ? setting("ANTHROPIC_WORKSPACE_ID", cleanWorkspace) : undefined,
    replySeconds: count("HARNESS_LAB_REPLY_SECONDS"),
    parallel: count("HARNESS_LAB_PARALLEL"),
    maxReplyTokens: count("HARNESS_LAB_REPLY_TOKENS"),
  };
}

async function confirmAtTerminal(
  connection: Connection,
  forecast: TokenForecast,
  say: (line: string) => void,
) {
  if (isFree(connection)) return true;
  const cost = forecastCost(connection, forecast);
  const [likely, greatest] = cost
    ? [formatUsd(cost.likely), formatUsd(cost.greatest)]
    : [formatTokens(forecast.likelyTokens), formatTokens(forecast.greatestTokens)];
  const verb = cost ? "cost" : "use";
  const range = forecast.likelyTokens
    ? `is likely to ${verb} ${likely}, and at most ${greatest}`
    : `can ${verb} at most ${greatest}`;
  say(`This ${range}${cost ? "" : ", at a price that is not known here"}.`);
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
