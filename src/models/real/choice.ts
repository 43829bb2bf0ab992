/** The plain data that passes between the page, the runner and the command line about a model. */

import { PRACTICE_MODEL } from "../chat.ts";

/** USD for a million tokens. */
export interface Price {
  input: number;
  output: number;
}

export interface Connection {
  /** A preset's id. */
  provider: string;
  baseUrl: string;
  model: string;
  /** Empty when there is none. */
  key: string;
  /** In place of the listed price. */
  price?: Price | undefined;
  /** Requests at once, in place of the preset's. */
  parallel?: number | undefined;
  /** In place of `MAX_REPLY_TOKENS`. */
  maxReplyTokens?: number | undefined;
}

/** For one day. `tokens` applies where the price is unknown. */
export interface DailyCap {
  usd: number;
  tokens: number;
}

export const DEFAULT_CAP: DailyCap = { usd: 1, tokens: 1_000_000 };

/** Holds the key, so it is never stored, logged or put on an attempt. */
export type ModelChoice =
  | { kind: "practice"; useCache: boolean }
  | { kind: "real"; useCache: boolean; connection: Connection; cap: DailyCap; keyMissing?: boolean };

export const PRACTICE_CHOICE: ModelChoice = { kind: "practice", useCache: true };

/** The name that scores are kept under. */
export function modelNameOf(choice: ModelChoice): string {
  return choice.kind === "real" ? choice.connection.model : PRACTICE_MODEL;
}

export interface Wait {
  /** As `Date.now()`. */
  until: number;
  reason: string;
}

/** What a real model has done since it was opened for one run. */
export interface ModelStatus {
  /** Replies from the provider, and from the cache. */
  fresh: number;
  cached: number;
  /** Of the fresh replies. */
  tokens: number;
  /** Null when the price is unknown. */
  costUsd: number | null;
  /** Some usage was counted here, because the provider gave none. */
  estimated: boolean;
  /** Today's spending against the cap. Null when the model is free. */
  today: { unit: keyof DailyCap; spent: number; cap: number } | null;
  waiting: Wait | null;
  /** Parameters that the server refused, and that were left out. */
  dropped: string[];
  /** Things that may have lowered the score through no fault of the harness. */
  warnings: string[];
  /** The provider has said that this model is gone. */
  retired: string | null;
}

/** Sentences to keep with an attempt, about how the model was run. */
export function attemptNotes(status: ModelStatus | null | undefined): string[] {
  if (!status) return [];
  const dropped = status.dropped.map((name) => `The server refused “${name}”, so it was left out.`);
  const estimated = status.estimated ? ["The provider gave no usage, so tokens are estimated."] : [];
  return [...dropped, ...estimated, ...status.warnings];
}
