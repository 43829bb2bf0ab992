import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const HANG = 2;
const MAX_INDENT = 24;

const indents = new MatchDecorator({
  regexp: /^ *\S/g,
  decorate(add, from, to) {
    const style = `--hang: ${Math.min(to - from - 1, MAX_INDENT) + HANG}ch`;
    add(from, from, Decoration.line({ attributes: { style } }));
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
