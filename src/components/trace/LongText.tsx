import { useContext, useMemo, useState } from "preact/hooks";
import { lineCount, pagesOf, previewOf } from "../../trace/folding.ts";
import { excerpts } from "../../trace/search.ts";
import { count } from "../../trace/wording.ts";
import { Marked } from "./Marked.tsx";
import { ReadingContext, useScripted } from "./reading.ts";

const MATCHES_SHOWN = 5;

const sizeOf = (text: string): string =>
  `${count(lineCount(text), "line")}, ${count(text.length, "character")}`;

/** The whole of a text, one page at a time, so that its size never reaches the page. */
export function PagedText({ text }: { text: string }) {
  const pages = useMemo(() => pagesOf(text), [text]);
  const { query = "" } = useContext(ReadingContext);
  const [chosen, choose] = useState<number>();
  const firstMatch = pages.findIndex((one) => excerpts(one, query, 1).length > 0);
  const page = Math.min(chosen ?? Math.max(0, firstMatch), pages.length - 1);
  const scripted = useScripted();
  const turn = (label: string, to: number) => (
    <button
      type="button"
      class="button small"
      disabled={!scripted || to === page || !pages[to]}
      onClick={() => choose(to)}
    >
      {label}
    </button>
  );
  return (
    <>
      {pages.length > 1 && (
        <div class="trace-pager">
          {turn("First", 0)}
          {turn("Previous", page - 1)}
          <span role="status">
            Part {page + 1} of {pages.length}
          </span>
          {turn("Next", page + 1)}
          {turn("Last", pages.length - 1)}
        </div>
      )}
      <pre class="trace-text">
        <Marked text={pages[page] ?? ""} />
      </pre>
    </>
  );
}

/** A text that folds when it is long. A search shows its matches from inside the fold. */
export function LongText({ text }: { text: string }) {
  const { query = "" } = useContext(ReadingContext);
  const [open, setOpen] = useState(false);
  const preview = useMemo(() => previewOf(text), [text]);
  if (preview === null) return <PagedText text={text} />;
  const hidden = excerpts(text.slice(preview.length), query, MATCHES_SHOWN);
  return (
    <div class="trace-long">
      <pre class="trace-text trace-preview">
        <Marked text={[preview, ...hidden].join("\n⋯\n")} />
      </pre>
      <details class="trace-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>All {sizeOf(text)}</summary>
        {/* Marking every match inside a closed fold would slow each keystroke for nothing. */}
        <ReadingContext.Provider value={{ query: open ? query : "" }}>
          <PagedText text={text} />
        </ReadingContext.Provider>
      </details>
    </div>
  );
}
