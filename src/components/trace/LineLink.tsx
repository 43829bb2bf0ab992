import { useContext } from "preact/hooks";
import { ReadingContext } from "./reading.ts";

export function LineLink({ line }: { line: number | null | undefined }) {
  const { onLine } = useContext(ReadingContext);
  if (!line) return null;
  if (!onLine) return <span class="trace-line">line {line}</span>;
  return (
    <button
      type="button"
      class="trace-line trace-link"
      title="Show this line in the editor"
      onClick={() => onLine(line)}
    >
      line {line}
    </button>
  );
}

/** A traceback in which each line number of the learner's file leads to that line. */
export function Traceback({ text }: { text: string }) {
  const pieces = text.split(/(?<=^ {2}File "(?:\.\/)?\w+\.py", )line (\d+)/m);
  return (
    <pre class="trace-text">
      {pieces.map((piece, index) => (index % 2 ? <LineLink key={index} line={Number(piece)} /> : piece))}
    </pre>
  );
}
