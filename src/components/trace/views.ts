import type { ComponentType } from "preact";
import type { TaskResult } from "../../trace/events.ts";
import { changesFiles } from "../../trace/file-changes.ts";
import { allowsModel } from "../../trace/framing.ts";
import { hasLedger } from "../../trace/ledger.ts";
import { isBatch } from "../../trace/trials.ts";
import type { ViewProps } from "./inspection.ts";
import { ResultView } from "./ResultView.tsx";
import { TracePanel } from "./TracePanel.tsx";

export type ViewComponent = ComponentType<ViewProps>;

export type View = {
  label: string;
  /** The view has a tab when this holds for some task of the Run. Without it, always. */
  fits?: (task: TaskResult) => boolean;
} & ({ component: ViewComponent } | { load: () => Promise<ViewComponent> });

/** In the order of their tabs. One that is not needed at first sight loads when it is opened. */
export const VIEWS: Record<string, View> = {
  trace: { label: "Trace", component: TracePanel },
  result: { label: "Result", component: ResultView },
  changes: {
    label: "Changes",
    fits: changesFiles,
    load: async () => (await import("./ChangesView.tsx")).ChangesView,
  },
  ledger: {
    label: "Ledger",
    fits: hasLedger,
    load: async () => (await import("./LedgerView.tsx")).LedgerView,
  },
  dropped: {
    label: "Dropped",
    fits: ({ standingRules }) => standingRules !== undefined,
    load: async () => (await import("./DroppedView.tsx")).DroppedView,
  },
  trials: {
    label: "Trials",
    fits: ({ trace }) => trace.some(isBatch),
    load: async () => (await import("./TrialsView.tsx")).TrialsView,
  },
  retries: {
    label: "Retries",
    fits: ({ trace }) => trace.some(({ type }) => type === "provider_error"),
    load: async () => (await import("./RetriesView.tsx")).RetriesView,
  },
  stream: {
    label: "Stream",
    fits: ({ trace }) => trace.some((event) => event.type === "model" && event.streamed),
    load: async () => (await import("./StreamView.tsx")).StreamView,
  },
  cache: {
    label: "Cache",
    fits: ({ budget }) => budget.cachedRate !== undefined,
    load: async () => (await import("./CacheView.tsx")).CacheView,
  },
  request: {
    label: "Model saw",
    fits: allowsModel,
    load: async () => (await import("./RequestView.tsx")).RequestView,
  },
  tokens: {
    label: "Tokens",
    fits: allowsModel,
    load: async () => (await import("./TokenView.tsx")).TokenView,
  },
  compare: { label: "Compare", load: async () => (await import("./CompareView.tsx")).CompareView },
  diagnose: { label: "Diagnose", load: async () => (await import("./DiagnosisView.tsx")).DiagnosisView },
};

export const viewsFor = (tasks: TaskResult[]): string[] =>
  Object.entries(VIEWS).flatMap(([name, { fits }]) => (!fits || tasks.some(fits) ? name : []));
