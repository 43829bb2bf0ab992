import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { hangStyle } from "./hang.ts";

const indents = new MatchDecorator({
  regexp: /^ *\S/g,
  decorate(add, from, to) {
    add(from, from, Decoration.line({ attributes: { style: hangStyle(to - from - 1) } }));
  },
});

const hangingIndent = ViewPlugin.define(
  (view) => ({
    decorations: indents.createDeco(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.decorations = indents.createDeco(view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

/** A long line continues under its own indent, because in Python the indent is the structure. */
export const softWrap = [EditorView.lineWrapping, hangingIndent];
