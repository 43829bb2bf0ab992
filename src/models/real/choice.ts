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
  /** How long the endpoint may stay silent before a request is given up. */
  replySeconds?: number | undefined;
  /** For an Anthropic key that is not tied to one workspace. */
  workspace?: string | undefined;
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
  | {
      kind: "real";
      useCache: boolean;
      /** When the run that this one resumes began. Replies since then are used even without the cache. */
      resumesFrom?: number | undefined;
      connection: Connection;
      cap: DailyCap;
      keyMissing?: boolean;
    };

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

/** The endpoint has a request that it has not answered. */
export interface Unanswered {
  host: string;
  /** When the oldest such request went, once that is ten seconds ago. */
  overdueSince: number | null;
}

/** Today's spending against the cap. */
export interface CapUse {
  unit: keyof DailyCap;
  spent: number;
  cap: number;
}

/** What a real model has done since it was opened for one run. */
export interface ModelStatus {
  /** Replies from the provider, and from the cache. */
  fresh: number;
  cached: number;
  /** Fresh replies that were empty, however often they were asked for. */
  blank: number;
  /** All that the provider has billed. */
  tokens: number;
  /** Of the replies that are in the cache, which a Resume gets for nothing. */
  keptTokens: number;
  /** Null when the price is unknown. */
  costUsd: number | null;
  /** Some usage was counted here, because the provider gave none. */
  estimated: boolean;
  /** Null when the model is free. */
  today: CapUse | null;
  unanswered: Unanswered | null;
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
  const replies = status.blank === 1 ? "1 reply was" : `${status.blank} replies were`;
  const blank = status.blank
    ? [
        `${replies} empty, with no text and no tool call. That is the provider's doing, and may have lowered the score. Empty replies are not cached, so running again asks for them afresh.`,
      ]
    : [];
  return [...blank, ...dropped, ...estimated, ...status.warnings];
}
