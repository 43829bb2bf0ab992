/** The library's own vocabulary is 2 MB of script, and every page would take half a second to index it. */
import merges from "virtual:token-merges";
import { tokenCounter } from "./counter.ts";

export const countTokens = tokenCounter(merges);
