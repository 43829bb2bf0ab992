/** Turns what a person typed or pasted into a connection. No message here repeats the text: it may be a key. */

import { PRACTICE_MODEL } from "../chat.ts";

const INVISIBLE = /[\s\p{Cf}]/gu;
const LOOKS_LIKE_A_KEY = /(^|\/)(sk-|gsk_|AIza)[\w-]{16,}/;

function unquoted(text: string): string {
  return text.replace(/^(["'`])(.*)\1$/, "$2");
}

/** Also takes a whole `.env` line or `Authorization` value. */
export function cleanKey(typed: string): string {
  const key = unquoted(
    typed
      .replace(/^[\s\p{Cf}]*Bearer\s/iu, "")
      .replace(INVISIBLE, "")
      .replace(/^(export)?[A-Z_]+_KEY=/, ""),
  );
  const stray = /[^!-~]/u.exec(key);
  if (!stray) return key;
  const code = stray[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  throw new Error(
    `Character ${stray.index + 1} of the key is “${stray[0]}” (U+${code}), which no key contains. Copy the key again.`,
  );
}

export function cleanBaseUrl(typed: string): string {
  const text = unquoted(typed.replace(INVISIBLE, ""));
  if (LOOKS_LIKE_A_KEY.test(text))
    throw new Error("The base URL seems to hold a key. Enter that as the key.");
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Error(
      "The base URL must be an address that starts with https:// or http://, and usually ends in /v1.",
    );
  }
  const url = new URL(text);
  if (url.username || url.password || url.search || url.hash) {
    throw new Error("The base URL cannot hold a password, a “?” or a “#”. Enter the key as the key.");
  }
  return url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, "");
}

/** Undefined for a blank: Anthropic refuses an empty header too. */
export function cleanWorkspace(typed: string): string | undefined {
  const id = unquoted(typed.replace(INVISIBLE, ""));
  if (LOOKS_LIKE_A_KEY.test(id))
    throw new Error("The workspace ID seems to be a key. Enter that as the key.");
  if (!/^[\w-]*$/.test(id))
    throw new Error("A workspace ID has only letters, digits and “_”, as in wrkspc_01AB.");
  return id || undefined;
}

export function cleanModelName(typed: string): string {
  const name = unquoted(typed.replace(/\p{Cf}/gu, "").trim());
  if (!name) throw new Error("Name a model.");
  if (LOOKS_LIKE_A_KEY.test(name))
    throw new Error("The model's name seems to be a key. Enter that as the key.");
  if (name === PRACTICE_MODEL) throw new Error("“practice” is the simulator's name. Name a real model.");
  return name;
}
