import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Annotation } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { appearance, pythonColours } from "./appearance.ts";
import { harnessHelp } from "./harness-help.ts";
import { type LineMark, lineMarks, markLine } from "./line-marks.ts";
import { softWrap } from "./soft-wrap.ts";
import { type CheckSyntax, syntaxErrors } from "./syntax-errors.ts";
import { tabKey } from "./tab-key.ts";

export interface CodeViewProps {
  /** A value that the learner did not type replaces the text in one step that they can undo. */
  value: string;
  onChange(value: string): void;
  /** The editor's accessible name. */
  label: string;
  /** Ctrl+Enter, or Cmd+Enter. */
  onRun?: () => void;
  /** Called a moment after each edit. */
  checkSyntax?: CheckSyntax;
}

export interface CodeView {
  show(text: string): void;
  mark(mark: LineMark | null): void;
  close(): void;
}

const notTyped = Annotation.define<true>();

/** Spaces that look ordinary but that Python refuses. */
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/;

export function openCodeView(parent: HTMLElement, keysId: string, props: () => CodeViewProps): CodeView {
  const run = () => {
    props().onRun?.();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: props().value,
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars({ addSpecialChars: ODD_SPACES }),
      highlightSelectionMatches(),
      drawSelection(),
      history(),
      search({ top: true }),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ icons: false }),
      syntaxHighlighting(pythonColours),
      appearance,
      softWrap,
      harnessHelp,
      lineMarks,
      syntaxErrors((source) => props().checkSyntax?.(source) ?? Promise.resolve(null)),
      tabKey,
      keymap.of([
        { key: "Ctrl-Enter", run },
        { key: "Meta-Enter", run },
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": props().label,
        "aria-describedby": keysId,
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((change) => change.annotation(notTyped))) {
          props().onChange(state.doc.toString());
        }
      }),
    ],
  });
  view.setTabFocusMode(true);

  return {
    show(text) {
      if (view.state.toText(text).eq(view.state.doc)) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: [notTyped.of(true), isolateHistory.of("full")],
      });
    },
    mark: (mark) => markLine(view, mark),
    close: () => view.destroy(),
  };
}
