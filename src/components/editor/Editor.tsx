import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeView, CodeViewProps } from "./code-view.ts";
import type { LineMark } from "./line-marks.ts";
import "./editor.css";

interface Props extends CodeViewProps {
  /** Marks a line and scrolls to it, until the next edit. Pass a new object to do so again. */
  mark?: LineMark | null;
  /** Fills its parent's height. Otherwise it grows with the text. */
  fill?: boolean;
  /** `value` is still being read, so typing would be lost. The text stays plain until this turns false. */
  waiting?: boolean;
}

/** A Python editor. It is plain text at first, also on the server: CodeMirror is fetched once it is mounted. */
export function Editor(props: Props) {
  const { value, label, mark = null, fill, waiting, onRun } = props;
  const keysId = useId();
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [view, setView] = useState<CodeView | null>(null);
  const [unavailable, setUnavailable] = useState(false);

  useEffect(() => {
    let opened: CodeView | undefined;
    let closed = false;
    import("./code-view.ts").then(
      ({ openCodeView }) => {
        if (!host.current || waiting || closed) return;
        opened = openCodeView(host.current, keysId, () => latest.current);
        setView(opened);
      },
      () => setUnavailable(true),
    );
    return () => {
      closed = true;
      opened?.close();
      setView(null);
    };
  }, [keysId, waiting]);

  // Not useEffect: by the time that ran, the learner could have typed on, and `value` would undo it.
  useLayoutEffect(() => view?.show(value), [view, value]);
  useLayoutEffect(() => view?.mark(mark), [view, mark]);

  return (
    <div class={`editor not-content${fill ? " fill" : ""}`} data-pagefind-ignore>
      {!view && (
        <pre class="editor-waiting" title={label}>
          {value}
        </pre>
      )}
      <div class="editor-host" ref={host} />
      <p class="editor-keys" id={keysId}>
        {unavailable && <span role="alert">The editor could not be fetched. Reload the page.</span>}
        {onRun && (
          <span class="editor-run-keys">
            <kbd>Ctrl/⌘</kbd> <kbd>Enter</kbd> runs
          </span>
        )}
        <span>
          <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor
        </span>
      </p>
    </div>
  );
}
