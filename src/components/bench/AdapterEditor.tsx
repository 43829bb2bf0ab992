import type { TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { drafts } from "../../storage/drafts.ts";
import { DraftConflict } from "../data/DraftConflict.tsx";
import { useStored } from "../data/use-stored.ts";
import { download } from "../download.ts";
import { Editor } from "../editor/Editor.tsx";
import { Icon } from "../workbench/Icon.tsx";
import { problems } from "../workbench/problems-service.ts";
import { listSetAside } from "../workbench/set-aside.ts";
import { readSourceFile } from "../workbench/source-file.ts";
import { type AdapterCode, DRAFT_KEY, type Shipped } from "./use-adapter.ts";
import { whenText } from "./wording.ts";

const FILE_NAME = "my_harness.py";

interface Props {
  code: AdapterCode;
  shipped: Shipped[];
  onRun(): void;
}

export function AdapterEditor({ code, shipped, onRun }: Props) {
  const { draft, notice } = code;
  const picker = useRef<HTMLInputElement>(null);
  const replaced = useStored(drafts, () => listSetAside(DRAFT_KEY)) ?? [];
  const choices = [
    ...shipped,
    ...replaced.map(({ text, editedAt }) => ({ label: `Your draft of ${whenText(editedAt)}`, source: text })),
  ];

  function load({ currentTarget: select }: TargetedEvent<HTMLSelectElement>) {
    const chosen = choices[select.selectedIndex - 1];
    if (chosen) code.replace(chosen.source, `Loaded “${chosen.label}”.`);
    select.selectedIndex = 0;
  }

  async function open({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    for (const file of input.files ?? []) {
      await readSourceFile(file).then(
        (text) => code.replace(text, `Opened ${file.name}.`),
        (error: Error) => code.setNotice({ text: `${error.message} Your code is unchanged.`, failed: true }),
      );
    }
    input.value = "";
  }

  function edit(text: string) {
    draft.edit(text);
    code.setNotice(null);
  }

  return (
    <section class="bench-editor bench-box" id="adapter" aria-label="Your adapter">
      <div class="bench-toolbar">
        <code>{FILE_NAME}</code>
        <select class="field" aria-label="Load code" onChange={load}>
          <option>Load…</option>
          {choices.map(({ label }, at) => (
            <option key={at}>{label}</option>
          ))}
        </select>
        <input ref={picker} type="file" accept=".py,.txt" aria-label="File to open" hidden onChange={open} />
        <button type="button" class="button quiet small" onClick={() => picker.current?.click()}>
          <Icon name="open" /> Open
        </button>
        <button type="button" class="button quiet small" onClick={() => download(FILE_NAME, draft.text)}>
          <Icon name="download" /> Download
        </button>
      </div>
      <DraftConflict draft={draft} />
      <div aria-live="polite">
        {notice && (
          <p class={`notice${notice.failed ? " fail" : ""}`}>
            {notice.text}{" "}
            {notice.before !== undefined && (
              <button type="button" class="button small" onClick={() => edit(notice.before ?? "")}>
                Undo
              </button>
            )}
          </p>
        )}
      </div>
      <Editor
        fill
        label={FILE_NAME}
        value={draft.text}
        waiting={!draft.ready}
        mark={code.mark}
        onChange={edit}
        onRun={onRun}
        checkSyntax={(source) => problems().checkSyntax(source)}
      />
    </section>
  );
}
