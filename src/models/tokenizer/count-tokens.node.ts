import { countTokens as count } from "gpt-tokenizer/encoding/o200k_base";

/** `<|endoftext|>` in a file is only text. */
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

export const countTokens = (text: string): number => count(text, AS_PLAIN_TEXT);
