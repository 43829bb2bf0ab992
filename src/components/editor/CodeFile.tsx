import type { ComponentChildren, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { DraftConflict } from "../data/DraftConflict.tsx";
import { download } from "../download.ts";
import { Icon } from "../Icon.tsx";
import { problems } from "../problems-service.ts";
import { Editor } from "./Editor.tsx";
import { readSourceFile } from "./source-file.ts";
import type { Code } from "./use-code.ts";
import "./code-file.css";

interface Props {
  name: string;
  code: Code;
  onRun(): void;
  /** Beside the name. */
  status?: ComponentChildren;
  /** More controls for the toolbar. */
  children: ComponentChildren;
}

/** A learner's whole file: its toolbar, what was last done to it, and the editor. */
export function CodeFile({ name, code, onRun, status, children }: Props) {
  const { draft, notice } = code;
  const picker = useRef<HTMLInputElement>(null);

  async function open({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      code.replace(await readSourceFile(file), `Opened ${file.name}.`);
    } catch (error) {
      code.setNotice({ text: `${(error as Error).message} Your code is unchanged.`, failed: true });
    }
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
  }

  return (
    <div class="code-file">
      <div class="code-toolbar">
        <span class="code-name">{name}</span>
        {status}
        <input ref={picker} type="file" accept=".py,.txt" aria-label="File to open" hidden onChange={open} />
        <button type="button" class="button quiet small" onClick={() => picker.current?.click()}>
          <Icon name="open" /> Open
        </button>
        <button type="button" class="button quiet small" onClick={() => download(name, draft.text)}>
          <Icon name="download" /> Download
        </button>
        {children}
      </div>
      <DraftConflict draft={draft} />
      <div aria-live="polite">
        {notice && (
          <p class={`notice code-notice${notice.failed ? " fail" : ""}`}>
            <span>{notice.text}</span>
            {notice.before !== undefined && (
              <button
                type="button"
                class="button small"
                onClick={() => code.edit(notice.before ?? draft.text)}
              >
                Undo
              </button>
            )}
            <button
              type="button"
              class="button quiet small"
              aria-label="Close this message"
              onClick={() => code.setNotice(null)}
            >
              <Icon name="fail" />
            </button>
          </p>
        )}
      </div>
      <Editor
        fill
        label={name}
        value={draft.text}
        waiting={!draft.ready}
        onChange={code.edit}
        onRun={onRun}
        mark={code.mark}
        checkSyntax={(source) => problems().checkSyntax(source)}
      />
    </div>
  );
}
