import type { Budget } from "../../trace/events.ts";

/** Whatever a provider's SDK might sign in with, or be sent elsewhere by. */
const PROVIDER_SETTING =
  /^(?:(?:AZURE_)?OPENAI_(?!AGENTS_|LOG$)|ANTHROPIC_(?!LOG$)|HF_TOKEN$|AWS_BEARER_TOKEN_BEDROCK$)|_API_KEY$/i;

export interface TaskAddress {
  origin: string;
  token: string;
}

/** The caller's environment without any provider's key, and with the way to one task. */
export function commandEnvironment(
  { origin, token }: TaskAddress,
  problem: string,
  budget: Budget,
): NodeJS.ProcessEnv {
  const { OPENAI_API_KEY: realKey, NO_PROXY, no_proxy } = process.env;
  const kept = Object.entries(process.env).filter(
    ([name, value]) => !PROVIDER_SETTING.test(name) && !(realKey && value === realKey),
  );
  const direct = [no_proxy ?? NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  const { maxSteps, maxTokens, maxSeconds, maxContext = null } = budget;
  return {
    // The Agents SDK would post each run to OpenAI, with a token that means nothing there.
    OPENAI_AGENTS_DISABLE_TRACING: "1",
    ...Object.fromEntries(kept),
    NO_PROXY: direct,
    no_proxy: direct,
    OPENAI_BASE_URL: `${origin}/v1`,
    OPENAI_API_KEY: token,
    ANTHROPIC_BASE_URL: origin,
    ANTHROPIC_API_KEY: token,
    HARNESS_LAB_MCP_URL: `${origin}/mcp/${token}`,
    HARNESS_LAB_TASK: JSON.stringify({
      problem,
      budget: {
        max_steps: maxSteps,
        max_tokens: maxTokens,
        max_seconds: maxSeconds,
        max_context: maxContext,
      },
    }),
  };
}
