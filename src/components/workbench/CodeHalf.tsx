import type { TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { DraftConflict } from "../data/DraftConflict.tsx";
import { download } from "../download.ts";
import { Editor } from "../editor/Editor.tsx";
import { Icon } from "./Icon.tsx";
import { problems } from "./problems-service.ts";
import { FILE_NAME, readSourceFile } from "./source-file.ts";
import type { Code } from "./use-code.ts";

interface Props {
  code: Code;
  starter: string;
  narrow: boolean;
  onRun(): void;
}

export function CodeHalf({ code, starter, narrow, onRun }: Props) {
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
    <section
      class="workbench-code"
      id="panel-code"
      role={narrow ? "tabpanel" : undefined}
      aria-label="Code"
      data-pagefind-ignore
    >
      <div class="code-toolbar">
        <span class="code-name">{FILE_NAME}</span>
        {draft.text !== starter && <span class="muted code-edited">edited</span>}
        <input ref={picker} type="file" accept=".py,.txt" aria-label="File to open" hidden onChange={open} />
        <button type="button" class="button quiet small" onClick={() => picker.current?.click()}>
          <Icon name="open" /> Open
        </button>
        <button type="button" class="button quiet small" onClick={() => download(FILE_NAME, draft.text)}>
          <Icon name="download" /> Download
        </button>
        <button
          type="button"
          class="button quiet small"
          onClick={() => code.replace(starter, "Reset to the starter.")}
        >
          <Icon name="reset" /> Reset starter
        </button>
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
        label={FILE_NAME}
        value={draft.text}
        waiting={!draft.ready}
        onChange={code.edit}
        onRun={onRun}
        mark={code.mark}
        checkSyntax={(source) => problems().checkSyntax(source)}
      />
    </section>
  );
}
