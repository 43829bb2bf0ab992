import { CodeFile } from "../editor/CodeFile.tsx";
import type { Code } from "../editor/use-code.ts";
import { Icon } from "../Icon.tsx";

interface Props {
  code: Code;
  starter: string;
  narrow: boolean;
  onRun(): void;
}

export function CodeHalf({ code, starter, narrow, onRun }: Props) {
  return (
    <section
      class="workbench-code"
      id="panel-code"
      role={narrow ? "tabpanel" : undefined}
      aria-label="Code"
      tabIndex={-1}
      data-pagefind-ignore
    >
      <CodeFile
        name="harness.py"
        code={code}
        onRun={onRun}
        status={code.draft.text !== starter && <span class="muted code-edited">edited</span>}
      >
        <button
          type="button"
          class="button quiet small"
          onClick={() => code.replace(starter, starter ? "Reset to the starter." : "Cleared.")}
        >
          <Icon name="reset" /> {starter ? "Reset starter" : "Clear"}
        </button>
      </CodeFile>
    </section>
  );
}
