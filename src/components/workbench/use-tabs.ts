import { useCallback, useLayoutEffect, useState } from "preact/hooks";

/** `code` is a tab only where the two halves do not fit side by side. */
export const TABS = {
  problem: "Problem",
  code: "Code",
  results: "Results",
  history: "History",
  help: "Help",
  debrief: "Debrief",
};
export type Tab = keyof typeof TABS;
/** The tabs that a page has, in order. */
export type TabLabels = Partial<Record<Tab, string>>;

interface Tabs {
  tab: Tab;
  narrow: boolean;
  open(tab: Tab): void;
}

/** Keep in step with workbench.css. */
const NARROW = "(max-width: 49.99rem)";

/** The open tab. It is kept in the address, so that a reload or a link comes back to it. */
export function useTabs(labels: TabLabels): Tabs {
  const [tab, setTab] = useState<Tab>("problem");
  const [narrow, setNarrow] = useState(false);

  const open = useCallback<Tabs["open"]>((next) => {
    if (next === "code" && !matchMedia(NARROW).matches) return;
    history.replaceState(history.state, "", `#${next}`);
    setTab(next);
  }, []);

  useLayoutEffect(() => {
    const width = matchMedia(NARROW);
    const isTab = (name: string): name is Tab => Object.hasOwn(labels, name);
    const follow = () => {
      const name = location.hash.slice(1);
      setNarrow(width.matches);
      // Any other anchor is a heading of the statement.
      setTab(isTab(name) && (name !== "code" || width.matches) ? name : "problem");
    };
    follow();
    addEventListener("hashchange", follow);
    width.addEventListener("change", follow);
    return () => {
      removeEventListener("hashchange", follow);
      width.removeEventListener("change", follow);
    };
  }, []);

  return { tab, narrow, open };
}
