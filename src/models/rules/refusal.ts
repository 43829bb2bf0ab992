/** The wording that the request rules share. The reader wrote Python, so values get Python's names. */

import { nestsDeeperThan } from "../../basics/json.ts";
import { RefusedRequest } from "../chat.ts";

const MAX_QUOTED_LENGTH = 70;
const MAX_NESTING = 32;

export function refuse(explanation: string): never {
  throw new RefusedRequest(explanation);
}

/** Completes "… is ___". */
export function described(value: unknown): string {
  if (value === undefined) return "missing";
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return "a number";
  if (typeof value === "string") return `the string ${quoted(value)}`;
  return Array.isArray(value) ? "a list" : "a dict";
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}

/** Everything after the rules may then walk the value without a limit of its own. */
export function checkNesting(value: unknown, place: string): void {
  if (nestsDeeperThan(value, MAX_NESTING))
    refuse(`\`${place}\` is nested more than ${MAX_NESTING} levels deep. Flatten it.`);
}
