import { useMemo, useState } from "preact/hooks";
import { type DiffLine, diffBlocks, foldLongRemovals, lineDiff } from "../../trace/line-diff.ts";
import { count } from "../../trace/wording.ts";
import { Marked } from "./Marked.tsx";
import "./diff.css";

/** The most lines and characters that one block puts on the page until the reader asks for more. */
const LINES_AT_ONCE = 300;
const LINE_LENGTH = 2000;

const SIGNS = { kept: " ", added: "+", removed: "−" };
const TAGS = { kept: "span", added: "ins", removed: "del" } as const;

function Lines({ lines, numbered }: { lines: DiffLine[]; numbered: boolean }) {
  const [limit, setLimit] = useState(LINES_AT_ONCE);
  return (
    <>
      {lines.slice(0, limit).map(({ status, text, number }) => {
        const Tag = TAGS[status];
        const beyond = text.length - LINE_LENGTH;
        return (
          <div key={`${status}${number}`} class="diff-line" data-status={status}>
            {numbered && <span class="diff-number">{number}</span>}
            <span class="diff-sign">{SIGNS[status]}</span>
            <Tag>
              <Marked
                text={
                  beyond > 0 ? `${text.slice(0, LINE_LENGTH)}… (${count(beyond, "more character")})` : text
                }
              />
            </Tag>
          </div>
        );
      })}
      {lines.length > limit && (
        <button type="button" class="button small" onClick={() => setLimit(limit + LINES_AT_ONCE)}>
          Show more of the {count(lines.length - limit, "line")} left
        </button>
      )}
    </>
  );
}

interface DiffProps {
  lines: DiffLine[];
  numbered?: boolean;
  /** What the text says now matters more than what it lost. */
  foldsRemovals?: boolean;
}

export function Diff({ lines, numbered = false, foldsRemovals = false }: DiffProps) {
  const blocks = diffBlocks(lines, numbered ? 3 : 1);
  return (
    <div class="diff not-content">
      {(foldsRemovals ? foldLongRemovals(blocks) : blocks).map((block, index) =>
        block.folded ? (
          <details key={index}>
            <summary>
              {count(
                block.lines.length,
                block.lines[0]?.status === "removed" ? "removed line" : "unchanged line",
              )}
            </summary>
            <Lines lines={block.lines} numbered={numbered} />
          </details>
        ) : (
          <Lines key={index} lines={block.lines} numbered={numbered} />
        ),
      )}
    </div>
  );
}

interface Props {
  before: string;
  after: string;
}

export function TextDiff({ before, after }: Props) {
  return <Diff lines={useMemo(() => lineDiff(before, after), [before, after])} foldsRemovals />;
}

/** What changed between two versions of a file, with the rest folded away. */
export function SourceDiff({ before, after }: Props) {
  const lines = useMemo(() => lineDiff(before, after), [before, after]);
  if (lines.every(({ status }) => status === "kept")) return <p class="muted">The code is the same.</p>;
  return (
    <div class="source-diff">
      <Diff lines={lines} numbered />
    </div>
  );
}
