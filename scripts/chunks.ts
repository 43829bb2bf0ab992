/**
 * Left alone, the bundler makes a file for each set of pages that share a module: over a hundred before a first
 * Run, each found only once the last has come. A group here is its modules and all that they import, less what
 * an earlier group has.
 */

function groupsOf(roots: Record<string, string[]>) {
  const groups = Object.entries(roots).map(([name, paths], at, all) => ({
    name,
    priority: all.length - at,
    test: (id: string) => paths.some((path) => id.replaceAll("\\", "/").endsWith(path)),
  }));
  return { codeSplitting: { groups } };
}

export const PAGE_CHUNKS = groupsOf({
  // What every page loads.
  progress: [
    "vite/preload-helper.js",
    "src/components/course/progress.ts",
    "src/components/model/choice.ts",
    "src/trace/wording.ts",
    "src/workers/browser/cache.ts",
    "src/workers/generated-address.ts",
  ],
  // Small, so that Python starts before the rest has come.
  runner: ["src/components/problems-service.ts"],
  preact: [
    "preact/hooks/dist/hooks.module.js",
    "preact/jsx-runtime/dist/jsxRuntime.module.js",
    "src/components/data/use-stored.ts",
    "src/components/Icon.tsx",
    "src/components/trace/Marked.tsx",
  ],
  // What the workbench shares with a lesson's cells and the other pages that run code.
  running: [
    "src/components/data/DraftConflict.tsx",
    "src/components/editor/Editor.tsx",
    "src/components/model/use-model-name.ts",
    "src/components/model/ModelActivity.tsx",
    "src/components/trace/TaskInspector.tsx",
    "src/components/trace/TraceView.tsx",
    "src/components/workbench/Frame.tsx",
    "src/components/workbench/use-workbench.ts",
  ],
});

export const WORKER_CHUNKS = groupsOf({
  start: [
    "src/workers/browser/interpreters.ts",
    "src/workers/services/problems.ts",
    "src/workers/services/cells.ts",
  ],
  // Large, and the same from one release to the next.
  merges: ["virtual:token-merges"],
  engine: [
    "src/models/practice/index.ts",
    "src/problems/definitions/01.ts",
    "src/problems/load.ts",
    "src/problems/score-problem.ts",
    "src/workers/cells/run-cell.ts",
    "src/workers/model-for.ts",
    "src/workers/warm-model.ts",
    "src/workers/services/repositories.ts",
  ],
});
