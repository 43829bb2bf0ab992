import type { ComponentChildren } from "preact";
import { TABS, type Tab, type Tabs } from "./use-tabs.ts";

const ALL = Object.keys(TABS) as Tab[];

export function TabList({ tab, narrow, open }: Tabs) {
  function press(event: KeyboardEvent) {
    const offered = ALL.filter((name) => narrow || name !== "code");
    const at = offered.indexOf(tab);
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const next = event.key in moves && !event.altKey && offered.at((moves[event.key] ?? 0) % offered.length);
    if (!next) return;
    event.preventDefault();
    open(next);
    document.getElementById(`tab-${next}`)?.focus();
  }

  return (
    <div class="workbench-tabs" role="tablist" aria-label="Workbench" onKeyDown={press} data-pagefind-ignore>
      {ALL.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          data-opens={name}
          aria-controls={`panel-${name}`}
          aria-selected={name === tab}
          tabIndex={name === tab ? 0 : -1}
          onClick={() => open(name)}
        >
          {TABS[name]}
        </button>
      ))}
    </div>
  );
}

export function TabPanel({ name, children }: { name: Tab; children: ComponentChildren }) {
  return (
    <div
      class="workbench-panel"
      role="tabpanel"
      id={`panel-${name}`}
      aria-labelledby={`tab-${name}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel scrolls, and must do so by keyboard
      tabIndex={0}
      data-pagefind-ignore={name === "problem" ? undefined : ""}
    >
      {children}
    </div>
  );
}
