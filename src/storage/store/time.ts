import * as z from "zod/mini";

/** Milliseconds since 1970, within what a `Date` can show. */
export const timeSchema = z.int().check(z.nonnegative(), z.maximum(8.64e15));
