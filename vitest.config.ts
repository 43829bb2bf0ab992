import { defineConfig } from "vitest/config";

/** These replace globals and reload modules, to play several tabs. */
const STORAGE = "tests/unit/storage/*.test.ts";

export default defineConfig({
  test: {
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "storage", include: [STORAGE] } },
      {
        extends: true,
        // Sharing modules, a worker loads the tokenizer and mines the repository only once.
        test: {
          name: "rest",
          include: ["tests/{unit,course}/**/*.test.ts"],
          exclude: [STORAGE],
          isolate: false,
        },
      },
    ],
  },
});
