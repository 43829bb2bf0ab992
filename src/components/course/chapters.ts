/**
 * The chapters in order, each with the addresses of its lessons. A problem names its own chapter, and follows
 * the lesson that it names.
 */
export const CHAPTERS = {
  "The loop": ["start-here", "what-a-harness-is"],
  Context: ["context"],
  Evals: ["evals"],
  Tools: ["reliable-tool-use", "tool-design"],
  Memory: ["memory", "benchmarks", "memory-bench"],
  "Agents that act": ["agents-that-act"],
  "Side effects": ["side-effects"],
  Safety: ["safety"],
  "The wire": ["the-wire"],
  Scale: ["scale"],
  Measuring: ["measuring"],
  Interview: ["interview"],
} as const;

export type Chapter = keyof typeof CHAPTERS;

export const CHAPTER_NAMES = Object.keys(CHAPTERS) as Chapter[];

/** In the sidebar, but not on the way from the first page to the last. */
export const LOOK_UP_PATHS = [
  "skills",
  "symptoms",
  "your-own-stack",
  "glossary",
  "reference",
  "settings",
] as const;
