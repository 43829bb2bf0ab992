import type { Fact } from "../repository.ts";

/** A name and its literal value on one line, before it is known to make a fair question. */
export type Candidate = Omit<Fact, "path" | "unique">;

/** Gives the line, counted from 1, of an offset in `text`. Offsets must be asked for in rising order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let lineEnd = text.indexOf("\n");
  return (offset) => {
    for (; lineEnd !== -1 && lineEnd < offset; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    return line;
  };
}
