import { HighlightStyle } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const pythonColours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.string, tags.escape], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--code-comment)", fontStyle: "italic" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className],
    color: "var(--code-function)",
  },
]);

const tint = (colour: string, percent: number) =>
  `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

export const appearance = EditorView.theme({
  "&": { height: "100%", color: "var(--sl-color-gray-1)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "inherit" },
  ".cm-content": { padding: "0.6rem 0" },
  ".cm-line": {
    padding: "0 0.5rem 0 calc(0.25rem + var(--hang, 0px))",
    textIndent: "calc(-1 * var(--hang, 0px))",
  },
  ".cm-cursor": { borderLeft: "2px solid var(--sl-color-text-accent)" },
  ".cm-gutters": { border: "none", background: "var(--sl-color-bg)", color: "var(--sl-color-gray-3)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.25rem", padding: "0" },
  ".cm-gutter-lint": { width: "1rem" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "0.35em 0.2em" },
  ".cm-lint-marker": { width: "0.7em", height: "0.7em", marginTop: "0.15em" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: tint("--sl-color-gray-3", 9) },
  "&.cm-focused .cm-activeLineGutter": { color: "var(--sl-color-white)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: tint("--sl-color-accent", 28),
  },
  ".cm-selectionMatch, &.cm-focused .cm-matchingBracket": { background: tint("--sl-color-gray-3", 22) },
  ".cm-searchMatch": { background: tint("--lab-warn", 25) },
  ".cm-specialChar": { color: "var(--lab-fail)" },
  ".cm-content .cm-line.cm-marked-line": {
    background: tint("--sl-color-accent", 14),
    boxShadow: "inset 2px 0 var(--sl-color-accent)",
  },
  ".cm-content .cm-line.cm-error-line, .cm-error-note": {
    background: "var(--lab-fail-bg)",
    boxShadow: "inset 2px 0 var(--lab-fail)",
  },
  ".cm-error-note": {
    padding: "0.2rem 0.75rem 0.4rem",
    contain: "inline-size",
    color: "var(--lab-fail)",
    fontFamily: "var(--__sl-font)",
    whiteSpace: "pre-wrap",
  },
  ".cm-tooltip, .cm-panels": {
    border: "1px solid var(--lab-border)",
    background: "var(--lab-surface)",
    color: "var(--sl-color-white)",
  },
  ".cm-tooltip": { borderRadius: "var(--lab-radius)", boxShadow: "var(--sl-shadow-md)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "inherit" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.2rem 0.6rem" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--sl-color-accent)", color: "#fff" },
  ".cm-completionDetail": { marginLeft: "0", fontStyle: "normal" },
  ".cm-harness-help, .cm-tooltip.cm-completionInfo, .cm-diagnostic": {
    maxWidth: "26rem",
    padding: "0.5rem 0.7rem",
    fontFamily: "var(--__sl-font)",
    lineHeight: "1.5",
  },
  ".cm-harness-help code": { display: "block", marginBottom: "0.25rem", color: "var(--code-function)" },
  ".cm-panels": { borderWidth: "0", fontFamily: "var(--__sl-font)" },
  ".cm-button, .cm-textfield": {
    border: "1px solid var(--sl-color-gray-4)",
    borderRadius: "4px",
    background: "var(--sl-color-bg)",
    fontSize: "inherit",
  },
});
