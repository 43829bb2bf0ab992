import type { TargetedEvent } from "preact";
import { ADAPTER_FILE } from "../../bench/release.ts";
import { drafts } from "../../storage/drafts/drafts.ts";
import { listSetAside } from "../../storage/drafts/set-aside.ts";
import { useStored } from "../data/use-stored.ts";
import { CodeFile } from "../editor/CodeFile.tsx";
import type { Code } from "../editor/use-code.ts";
import { timeOf } from "../time-text.ts";
import { DRAFT_KEY, type Shipped } from "./use-adapter.ts";

interface Props {
  code: Code;
  shipped: Shipped[];
  onRun(): void;
}

export function AdapterEditor({ code, shipped, onRun }: Props) {
  const replaced = useStored(drafts, () => listSetAside(DRAFT_KEY)) ?? [];
  const choices = [
    ...shipped,
    ...replaced.map(({ text, editedAt }) => ({ label: `Your draft of ${timeOf(editedAt)}`, source: text })),
  ];

  function load({ currentTarget: select }: TargetedEvent<HTMLSelectElement>) {
    const chosen = choices[select.selectedIndex - 1];
    if (chosen) code.replace(chosen.source, `Loaded “${chosen.label}”.`);
    select.selectedIndex = 0;
  }

  return (
    <section class="bench-editor bench-box" id="adapter" aria-label="Your adapter">
      <CodeFile name={ADAPTER_FILE} code={code} onRun={onRun}>
        <select class="field" aria-label="Load code" onChange={load}>
          <option>Load…</option>
          {choices.map(({ label }, at) => (
            <option key={at}>{label}</option>
          ))}
        </select>
      </CodeFile>
    </section>
  );
}
