import { highlightCode, tagHighlighter } from "@lezer/highlight";
import { parser } from "@lezer/python";
import type { ComponentChild } from "preact";
import { pythonColours } from "../editor/appearance.ts";
import "../editor/editor.css";
import "./python-code.css";

// Each "class" is the editor's own colour, so that nothing changes when the editor takes over.
const colours = tagHighlighter(pythonColours.specs.map(({ tag, color }) => ({ tag, class: color })));

function highlightedLines(source: string): ComponentChild[][] {
  const lines: ComponentChild[][] = [[]];
  highlightCode(
    source,
    parser.parse(source),
    colours,
    (text, colour) =>
      lines.at(-1)?.push(colour ? <span style={{ color: colour.split(" ").at(-1) }}>{text}</span> : text),
    () => lines.push([]),
  );
  return lines;
}

/** Numbered, coloured Python that needs no script, laid out as the editor is. */
export function PythonCode({ source }: { source: string }) {
  return (
    <div class="editor python-code" data-pagefind-ignore>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long lines must scroll by keyboard */}
      <pre tabIndex={0}>
        <code>
          {highlightedLines(source).map((parts, index) => (
            <span key={index} data-line={index + 1}>
              {parts}
              {"\n"}
            </span>
          ))}
        </code>
      </pre>
    </div>
  );
}
