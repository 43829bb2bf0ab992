/** The errors that providers send, each as that provider shapes it. */

// biome-ignore lint/suspicious/noExplicitAny: a server reads whatever JSON arrives
export type Json = any;

export interface Response {
  status: number;
  /** A string goes out as it is; anything else as JSON. */
  body?: Json;
  headers?: Record<string, string>;
  /** Sent without CORS headers, so a page sees only a failed fetch. */
  opaque?: boolean;
  /** The connection is cut in place of a reply. */
  hangUp?: boolean;
  /** The body is sent and never ended. */
  stalls?: boolean;
}

export function openaiError(status: number, message: string, fields: Json = {}): Response {
  const error = { message, type: "invalid_request_error", param: null, code: null, ...fields };
  return { status, body: { error } };
}

export function wrongKey(key: string): Response {
  const shown = `${key.slice(0, 8)}${"*".repeat(12)}${key.slice(-4)}`;
  const { body } = openaiError(401, `Incorrect API key provided: ${shown}.`, { code: "invalid_api_key" });
  return { status: 401, body: JSON.stringify(body), headers: { "content-type": "text/plain" } };
}

/** `retryAfter` sets the header too, which a page cannot read. */
export function paceLimit(seconds: number, { retryAfter = false, perMinute = 0 } = {}): Response {
  const limit = perMinute ? ` on requests per min (RPM): Limit ${perMinute}, Used ${perMinute}` : "";
  const wait = seconds < 1 ? `${Math.ceil(seconds * 1000)}ms` : `${seconds}s`;
  const message = `Rate limit reached${limit}. Please try again in ${wait}.`;
  const response = openaiError(429, message, { type: "requests", code: "rate_limit_exceeded" });
  return retryAfter ? { ...response, headers: { "retry-after": String(seconds) } } : response;
}

export const ERRORS = {
  region: openaiError(403, "Country, region, or territory not supported", {
    code: "unsupported_country_region_territory",
  }),
  projectMayNot: openaiError(403, "Project `proj_1` does not have access to model `m`", {
    code: "model_not_found",
  }),
  unknownModel: openaiError(404, "The model does not exist or you do not have access to it.", {
    code: "model_not_found",
  }),
  retired: openaiError(404, "The model has been deprecated.", { code: "model_not_found" }),
  quotaByType: openaiError(429, "Your balance is used up.", {
    type: "insufficient_quota",
    code: "credit_balance_exhausted",
  }),
  quotaByCode: openaiError(429, "You exceeded your current quota.", { code: "insufficient_quota" }),
  slowDown: openaiError(429, "Slow down.", { type: "rate_limit_error", code: "slow_down" }),
  aboveMinuteLimit: openaiError(
    429,
    "Request too large on tokens per min (TPM): Limit 40000, Requested 52000.",
    {
      type: "tokens",
      code: "rate_limit_exceeded",
    },
  ),
  contextLength: openaiError(400, "This model's maximum context length is 128000 tokens.", {
    param: "messages",
    code: "context_length_exceeded",
  }),
  serverError: openaiError(500, "The server had an error.", { type: "server_error" }),
  badGateway: {
    status: 502,
    body: "<html><h1>502 Bad Gateway</h1></html>",
    headers: { "content-type": "text/html" },
  },
  hangUp: { status: 0, hangUp: true },
  emptyOk: { status: 200, body: "" },
  brokenJsonOk: { status: 200, body: '{"choices": [' },
  noChoices: { status: 200, body: { object: "chat.completion", choices: [] } },
  webPage: {
    status: 200,
    body: "<!doctype html><title>Welcome</title>",
    headers: { "content-type": "text/html" },
  },
  openRouterNoCredit: { status: 402, body: { error: { code: 402, message: "Insufficient credits" } } },
  openRouterErrorIn200: { status: 200, body: { error: { code: 502, message: "Provider returned error" } } },
  openRouterErrorInChoice: {
    status: 200,
    body: {
      choices: [
        {
          message: { role: "assistant", content: "" },
          finish_reason: "error",
          error: { code: 429, message: "Upstream is rate limited" },
        },
      ],
    },
  },
  geminiBadKey: {
    status: 400,
    body: [
      {
        error: {
          code: 400,
          message: "API key not valid. Please pass a valid API key.",
          status: "INVALID_ARGUMENT",
        },
      },
    ],
  },
  geminiPace: {
    status: 429,
    body: [
      {
        error: {
          code: 429,
          message:
            "You exceeded your current quota, please check your plan and billing details. Please retry in 0.01s.",
          status: "RESOURCE_EXHAUSTED",
        },
      },
    ],
  },
  groqToolUseFailed: openaiError(400, "Failed to call a function.", {
    code: "tool_use_failed",
    failed_generation: '<function=grep{"pattern": "x"</function>',
  }),
  anthropicWorkspace: openaiError(400, "This request must include the anthropic-workspace-id header."),
  ollamaOrigin: { status: 403, body: "", opaque: true },
  ollamaNoTools: openaiError(400, "registry/library/tiny:latest does not support tools", {
    type: "api_error",
  }),
  lmStudioWithoutV1: {
    status: 200,
    body: { error: "Unexpected endpoint or method. (POST /chat/completions)" },
  },
  llamaCppWithoutJinja: openaiError(500, "tools param requires --jinja flag", {
    type: "server_error",
    code: 500,
  }),
  llamaCppContext: openaiError(
    400,
    "request (5000 tokens) exceeds the available context size (4096 tokens)",
    {
      type: "exceed_context_size_error",
      code: 400,
    },
  ),
} satisfies Record<string, Response>;
