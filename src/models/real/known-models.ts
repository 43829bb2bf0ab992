import type { RequestOptions } from "../chat.ts";
import type { Connection, Price } from "./choice.ts";
import { presetOf } from "./presets.ts";

/** Bounds what one runaway reply can cost. */
const MAX_REPLY_TOKENS = 2048;
const DEFAULT_PARALLEL = 16;
const REPLY_SECONDS = 90;
const LOCAL_REPLY_SECONDS = 300;
const MAX_REPLY_SECONDS = 86_400;
const RETIREMENT_NOTICE_MS = 45 * 24 * 3600 * 1000;

interface KnownModel {
  name: string;
  price: Price;
  parameters: Record<string, unknown>;
  /** As reported in December 2026. A date from the provider's own list wins. */
  shutdown?: string;
  replacement?: string;
}

const KNOWN_MODELS: readonly KnownModel[] = [
  {
    name: "gpt-4o-mini",
    price: { input: 0.15, output: 0.6 },
    parameters: { temperature: 0 },
    shutdown: "2027-01-14",
    replacement: "gpt-6-luna",
  },
  {
    name: "gpt-6-luna",
    price: { input: 0.1, output: 0.5 },
    parameters: { temperature: 0, reasoning_effort: "none" },
  },
];

const VENDOR = /^openai\//;

function known(model: string): KnownModel | undefined {
  const name = model.replace(VENDOR, "").replace(/-\d{4}-\d\d-\d\d$/, "");
  return KNOWN_MODELS.find((candidate) => candidate.name === name);
}

export function parametersOf(connection: Connection): Record<string, unknown> {
  const model = known(connection.model);
  const limit = model || presetOf(connection).id === "openai" ? "max_completion_tokens" : "max_tokens";
  return { ...(model?.parameters ?? { temperature: 0 }), [limit]: replyLimitOf(connection) };
}

/** From version 3, Gemini can loop at a temperature of 0. */
export function keepsOwnTemperature(model: string): boolean {
  return /gemini-(?![12]\b)/i.test(model);
}

/** A harness may lower the limit, and never raise it. */
export function replyLimitOf(connection: Connection, { max_tokens }: RequestOptions = {}): number {
  return Math.min(connection.maxReplyTokens ?? MAX_REPLY_TOKENS, max_tokens ?? Number.POSITIVE_INFINITY);
}

export function replySecondsOf({
  baseUrl,
  replySeconds,
}: Pick<Connection, "baseUrl" | "replySeconds">): number {
  // Plain http means a machine of the learner's own, on whatever port, and those can be very slow.
  return Math.min(
    replySeconds ?? (baseUrl.startsWith("http:") ? LOCAL_REPLY_SECONDS : REPLY_SECONDS),
    MAX_REPLY_SECONDS,
  );
}

export function parallelOf(connection: Pick<Connection, "provider" | "baseUrl" | "parallel">): number {
  return connection.parallel ?? (presetOf(connection).local ? 1 : DEFAULT_PARALLEL);
}

type Priced = Pick<Connection, "provider" | "baseUrl" | "model" | "price">;

/** Undefined when unknown. */
export function priceOf(connection: Priced): Price | undefined {
  if (connection.price) return connection.price;
  // Ollama passes a model whose name ends in "cloud" on to its paid service.
  const free = presetOf(connection).local && !/cloud(:latest)?$/i.test(connection.model.trim());
  return free ? { input: 0, output: 0 } : known(connection.model)?.price;
}

export function isFree(connection: Priced): boolean {
  const price = priceOf(connection);
  return price?.input === 0 && price.output === 0;
}

export function replacementFor(model: string): string | undefined {
  const replacement = known(model)?.replacement;
  return replacement && (model.match(VENDOR)?.[0] ?? "") + replacement;
}

export interface Retirement {
  /** Absent when the provider has only said that the model is gone. */
  date?: string;
  gone: boolean;
  replacement: string | undefined;
}

/** `listedDate` is the provider's word: a date, null for no shutdown, or undefined if it said nothing. */
export function retirementOf(model: string, now: number, listedDate?: string | null): Retirement | undefined {
  const date = listedDate === undefined ? known(model)?.shutdown : listedDate;
  if (!date) return undefined;
  const left = Date.parse(date) - now;
  return left < RETIREMENT_NOTICE_MS
    ? { date, gone: left <= 0, replacement: replacementFor(model) }
    : undefined;
}
