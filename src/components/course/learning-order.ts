/** The one order of lessons and problems. Each entry is a page's address under the base path. */
export const LEARNING_ORDER = [
  { chapter: "The loop", paths: ["start-here", "problems/01", "problems/02", "what-a-harness-is"] },
  { chapter: "Context", paths: ["context", "problems/03", "problems/04", "problems/05"] },
  { chapter: "Evals", paths: ["evals", "problems/06"] },
  { chapter: "Tools", paths: ["reliable-tool-use", "problems/07", "tool-design", "problems/08"] },
  { chapter: "Memory", paths: ["memory", "problems/09", "benchmarks", "memory-bench"] },
] as const;

/** In the sidebar, but not on the way from the first page to the last. */
export const LOOK_UP_PATHS = ["glossary", "reference", "settings"] as const;
