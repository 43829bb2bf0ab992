import { highlightCode, tagHighlighter } from "@lezer/highlight";
import { parser } from "@lezer/python";
import type { ComponentChild } from "preact";
import { pythonColours } from "../editor/appearance.ts";
import { hangStyle } from "../editor/hang.ts";
import "../editor/editor.css";
import "./python-code.css";

// Each "class" is the editor's own colour, so that nothing changes when the editor takes over.
const colours = tagHighlighter(pythonColours.specs.map(({ tag, color }) => ({ tag, class: color })));

/** After an opening bracket, and before the dot of a method: so a long line need not break inside a name. */
const BREAKS = /(?<=[([{])(?![)\]}])|(?=\.(?:[a-z_]|$))/;

const breakable = (text: string) =>
  text.split(BREAKS).flatMap((part) => [/^\./.test(part) && <wbr />, part, /[([{]$/.test(part) && <wbr />]);

function highlightedLines(source: string): ComponentChild[][] {
  const lines: ComponentChild[][] = [[]];
  highlightCode(
    source,
    parser.parse(source),
    colours,
    (text, colour) =>
      lines
        .at(-1)
        ?.push(
          colour ? (
            <span style={{ color: colour.split(" ").at(-1) }}>{breakable(text)}</span>
          ) : (
            breakable(text)
          ),
        ),
    () => lines.push([]),
  );
  return lines;
}

/** Numbered, coloured Python that needs no script, laid out as the editor is. */
export function PythonCode({ source }: { source: string }) {
  const indents = source.split("\n").map((line) => line.length - line.trimStart().length);
  return (
    <div class="editor python-code" data-pagefind-ignore>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the focus wakes a cell, and scrolls a step-through */}
      <pre tabIndex={0}>
        <code>
          {highlightedLines(source).map((parts, index) => (
            <span key={index} data-line={index + 1} style={hangStyle(indents[index] ?? 0)}>
              {parts}
              {"\n"}
            </span>
          ))}
        </code>
      </pre>
    </div>
  );
}
