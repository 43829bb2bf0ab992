/** Sorts a provider's errors by what the learner can do about them. */
import { fieldsOf, isObject } from "../../basics/json.ts";

export type FaultKind =
  | "key"
  | "no-key"
  | "workspace"
  | "credit"
  | "forbidden"
  | "address"
  | "unreachable"
  | "cors"
  | "model"
  | "retired"
  | "no-tools"
  | "context"
  | "too-large"
  | "request"
  | "pace"
  | "server"
  | "stalled"
  | "blank"
  | "cap";

/** What a provider said, in one shape whoever it was. */
export interface Complaint {
  status: number;
  message: string;
  /** The error's `type` and `code`. */
  labels: string[];
  param?: string | undefined;
  /** Groq: what the model wrote in place of a well-formed call. */
  failedGeneration?: string | undefined;
  waitMs?: number | undefined;
}

/** Not the harness's doing, so the run is left unscored. */
export class ProviderFault extends Error {
  override name = "ProviderFault";
  readonly kind: FaultKind;
  readonly complaint: Complaint | undefined;

  constructor(kind: FaultKind, message: string, complaint?: Complaint) {
    super(message);
    this.kind = kind;
    this.complaint = complaint;
  }
}

export function complaintOf(status: number, body: unknown, headers?: Headers): Complaint {
  const outer: unknown = Array.isArray(body) ? body[0] : body;
  const inner = isObject(outer) ? (outer.error ?? outer) : outer;
  const error = isObject(inner) ? inner : { message: inner };
  // OpenRouter's own message is "Provider returned error", with that provider's words beside it.
  const words = [textIn(error.message) ?? textIn(error.detail), textIn(fieldsOf(error.metadata).raw)];
  const message = words.filter(Boolean).join(": ").slice(0, 2000);
  return {
    // OpenRouter puts the real status inside a 200.
    status: status === 200 && typeof error.code === "number" ? error.code : status,
    message: message.trimStart().startsWith("<") ? "" : message,
    labels: [error.type, error.code].filter((label) => typeof label === "string"),
    param: textIn(error.param),
    failedGeneration: textIn(error.failed_generation),
    waitMs: waitInHeaders(headers) ?? waitInMessage(message),
  };
}

function textIn(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function waitInHeaders(headers?: Headers): number | undefined {
  const after = headers?.get("retry-after");
  if (!after) return undefined;
  const ms = Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000;
  return ms >= 0 ? ms : undefined;
}

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** "try again in 1m2.5s", "retry in 820ms", "retry after 6 seconds". */
function waitInMessage(message: string): number | undefined {
  const span = /(?:again|retry) (?:in|after) ((?:\d+(?:\.\d+)? ?(?:ms|s|m|h))+)/i.exec(message)?.[1];
  if (!span) return undefined;
  const parts = [...span.matchAll(/([\d.]+) ?(ms|s|m|h)/g)];
  return parts.reduce((ms, [, amount, unit]) => ms + Number(amount) * (UNIT_MS[unit ?? ""] ?? 0), 0);
}

function kindOf({ status, message, labels, param }: Complaint): FaultKind {
  const says = (pattern: RegExp) => pattern.test(`${labels.join(" ")} ${message}`);
  if (status === 402 || says(/insufficient_quota|credit.balance|spend.limit|billing_/i)) return "credit";
  if (says(/anthropic-workspace-id/)) return "workspace";
  if (status === 401 || says(/invalid_api_key|API key not valid|valid API key|API key expired/i))
    return "key";
  if (status === 413 || says(/request too large/i)) return "too-large";
  if (status === 429 || says(/rate_limit_exceeded|slow_down/)) return "pace";
  if (says(/context.(length|size|window)|prompt is too long/i)) return "context";
  if (
    says(/(not support|that support) (tool|function)|tools? .{0,30}(not supported|--jinja)|enable-auto-tool/i)
  ) {
    return "no-tools";
  }
  if (status >= 500 || status === 408 || status === 409) return "server";
  if (!param?.match(/temperature|tokens|effort/) && says(/has been (deprecated|decommissioned)/i))
    return "retired";
  if (status === 403) return "forbidden";
  if (says(/model_not_found|DeploymentNotFound|not a valid model|(invalid|unknown) model/i)) return "model";
  if (status === 404) return says(/\bmodel\b|models\/./i) ? "model" : "address";
  if (status === 405 || status === 0 || (status >= 300 && status < 400)) return "address";
  if (status === 200) return says(/unexpected endpoint/i) ? "address" : "server";
  return "request";
}

const ADVICE: Partial<Record<FaultKind, string>> = {
  key: "The provider did not accept the key. Copy it again, and check that it is for this provider.",
  "no-key": "The server needs a key, and none was sent. Enter the key for this address.",
  workspace:
    "This key needs the ID of a workspace, from the Anthropic console. Enter it in Settings with Anthropic as the provider, or set ANTHROPIC_WORKSPACE_ID on the command line.",
  credit:
    "The account has no credit left, or has reached its own spending limit. Add credit with the provider.",
  forbidden: "The provider does not let this account, region or site use the model.",
  address:
    "Something answers at this address, but not a chat API. Check the base URL: it usually ends in /v1.",
  model:
    "The provider has no such model for this account. Check the name; an account with no credit can also see this.",
  retired: "The provider has retired this model. Choose another.",
  "no-tools": "This model cannot call tools on this server, and the course needs that. Choose another model.",
  context:
    "The request is longer than this model's context. Give the server a larger context, or choose another model.",
  "too-large":
    "One request is more than this account may send in a minute, so waiting would not help. Raise the account's limit, or choose another model.",
  request: "The provider refused a request that OpenAI's rules allow.",
  pace: "The provider is limiting how fast this account may ask. Try again later.",
  server: "The provider had a fault of its own. Try again in a moment.",
};

export function faultFrom(complaint: Complaint, key: string): ProviderFault {
  const found = kindOf(complaint);
  const kind = found === "key" && !key ? "no-key" : found;
  // A refusal of a key quotes part of it.
  const message = found === "key" ? "" : withoutKey(complaint.message, key);
  const said = message ? `: “${message.slice(0, 400)}”` : "";
  const labels = complaint.labels.map((label) => withoutKey(label, key));
  return new ProviderFault(kind, `${ADVICE[kind]} (HTTP ${complaint.status}${said})`, {
    ...complaint,
    message,
    labels,
  });
}

const TELLING_LENGTH = 8;

/** Hides every word that shows the key, a stretch of it, or its masked ends. */
function withoutKey(text: string, key: string): string {
  if (!key) return text;
  return text.replace(/\S+/g, (word) => {
    let shows = word.includes("***") || (key.length >= 4 && word.includes(key));
    for (let at = 0; !shows && at + TELLING_LENGTH <= word.length; at++) {
      shows = key.includes(word.slice(at, at + TELLING_LENGTH));
    }
    return shows ? "[key]" : word;
  });
}
