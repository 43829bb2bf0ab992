import type { ComponentChildren } from "preact";
import { Tabs } from "../Tabs.tsx";
import { TABS, type Tab } from "./use-tabs.ts";

const ALL = Object.entries(TABS).map(([name, label]) => ({
  name: name as Tab,
  label,
  id: `tab-${name}`,
  panel: `panel-${name}`,
}));

export function TabList({ tab, onOpen }: { tab: Tab; onOpen(tab: Tab): void }) {
  return <Tabs label="Workbench" class="workbench-tabs" tabs={ALL} selected={tab} onSelect={onOpen} />;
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
