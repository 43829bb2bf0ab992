import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { sentenceElement } from "./sentence-element.ts";

export interface LineMark {
  /** Counted from 1. */
  line: number;
  /** Makes it an error, shown under the line. */
  error?: string;
  /** Also puts the cursor there. */
  focus?: boolean;
  /** Leaves the view where it is, for a learner who is typing. */
  quiet?: boolean;
}

const SHOWN_CHARACTERS = 400;

class ErrorNote extends WidgetType {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  }

  toDOM(): HTMLElement {
    return sentenceElement(this.text, "cm-error-note");
  }
}

const setMarks = StateEffect.define<DecorationSet>();

export const lineMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export function markLine(view: EditorView, mark: LineMark | null): void {
  if (!mark || mark.line < 1 || mark.line > view.state.doc.lines) {
    view.dispatch({ effects: setMarks.of(Decoration.none) });
    return;
  }
  const { from, to, text } = view.state.doc.line(mark.line);
  const marks = [Decoration.line({ class: mark.error ? "cm-error-line" : "cm-marked-line" }).range(from)];
  if (mark.error) {
    marks.push(Decoration.widget({ widget: new ErrorNote(mark.error), block: true, side: 1 }).range(to));
  }
  const scroll = mark.quiet ? [] : [EditorView.scrollIntoView(from, { yMargin: 80 })];
  view.dispatch({
    effects: [setMarks.of(Decoration.set(marks, true)), ...scroll],
    selection: mark.focus ? { anchor: to - text.trimStart().length } : undefined,
  });
  if (mark.focus) view.focus();
}
