import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ActionBar } from "./ActionBar.tsx";
import { CodeHalf } from "./CodeHalf.tsx";
import { EVEN_SPLIT, Splitter } from "./Splitter.tsx";
import { TabList } from "./TabList.tsx";
import type { WorkbenchState } from "./use-workbench.ts";
import "./workbench.css";
import "./panels.css";

interface Props {
  workbench: WorkbenchState;
  /** A `TabPanel` for each tab but Code. */
  children: ComponentChildren;
  /** For the action bar, above its buttons. */
  extras?: ComponentChildren;
}

/** The two halves: the tabs and their panels, and the editor over Run and Submit. */
export function Frame({ workbench, children, extras }: Props) {
  const { content, starter, root, tabs, code, runner, start, unseen, present } = workbench;
  const [share, setShare] = useState(EVEN_SPLIT);
  return (
    <div
      class="workbench"
      ref={root}
      data-problem={content.id}
      data-tab={tabs.tab}
      style={{ "--left-share": `${share}%` }}
    >
      <TabList
        labels={tabs.labels}
        tab={tabs.tab}
        onOpen={(name) => (name === "results" && unseen ? present(unseen) : tabs.open(name))}
      />
      {children}
      <Splitter share={share} onChange={setShare} />
      <CodeHalf code={code} starter={starter} narrow={tabs.narrow} onRun={() => start(false)} />
      <ActionBar
        content={content}
        runner={runner}
        source={code.draft.text}
        extras={extras}
        onShowResults={unseen && (() => present(unseen))}
        onStart={start}
      />
    </div>
  );
}
