import type { ComponentChildren } from "preact";
import { Tabs } from "../Tabs.tsx";
import type { Tab, TabLabels } from "./use-tabs.ts";

export function TabList({ labels, tab, onOpen }: { labels: TabLabels; tab: Tab; onOpen(tab: Tab): void }) {
  const tabs = Object.entries(labels).map(([name, label]) => ({
    name: name as Tab,
    label,
    id: `tab-${name}`,
    panel: `panel-${name}`,
  }));
  return <Tabs label="Workbench" class="workbench-tabs" tabs={tabs} selected={tab} onSelect={onOpen} />;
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
