import type { Random } from "../../basics/seeded.ts";

export const COLOURS =
  "amber azure beige bronze coral cream crimson ebony golden indigo ivory jade lemon lilac maroon olive pearl plum ruby sable".split(
    " ",
  );
export const BIRDS =
  "crane dove eagle egret falcon finch gull heron ibis kite lark magpie osprey owl plover quail raven robin swift wren".split(
    " ",
  );

/** Six letters and digits that nobody could guess. */
export function code(random: Random): string {
  return random.int(36 ** 5, 36 ** 6 - 1).toString(36);
}

/** A value as Python or TOML would write it. */
export function literal(value: string): string {
  return /^-?\d+(\.\d+)?$/.test(value) ? value : `"${value}"`;
}
