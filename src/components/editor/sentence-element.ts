import { h, render } from "preact";
import { Sentence } from "../trace/Marked.tsx";

/** A message as CodeMirror wants it, with its backticks shown as code. */
export function sentenceElement(text: string, className = ""): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className });
  render(h(Sentence, { text }), element);
  return element;
}
