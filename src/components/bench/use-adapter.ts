import { type Code, useCode } from "../editor/use-code.ts";

export const DRAFT_KEY = "bench";

/** A whole adapter that ships with the course. */
export interface Shipped {
  label: string;
  source: string;
}

const reveal = () => document.getElementById("adapter")?.scrollIntoView({ block: "nearest" });

/** The page is long, so whatever is done to the code from elsewhere also brings it into view. */
export function useAdapter(starter: Shipped, examples: Shipped[]): Code {
  const known = examples.map(({ source }) => source);
  const code = useCode({ draftKey: DRAFT_KEY, owner: DRAFT_KEY, starter: starter.source, known });
  return {
    ...code,
    replace(text, announcement) {
      code.replace(text, announcement);
      reveal();
    },
    point(mark, ran) {
      code.point(mark, ran);
      reveal();
    },
  };
}
