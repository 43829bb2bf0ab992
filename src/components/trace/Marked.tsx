import { useContext } from "preact/hooks";
import { splitAtMatches } from "../../trace/search.ts";
import { atBreaks } from "../../trace/word-breaks.ts";
import { ReadingContext } from "./reading.ts";

const breakable = (text: string) =>
  atBreaks(text).flatMap((piece, index) => (index > 0 ? [<wbr key={index} />, piece] : piece));

/** Text with the search's matches marked, which wraps between names and not inside them. */
export function Marked({ text }: { text: string }) {
  const { query = "" } = useContext(ReadingContext);
  return (
    <>
      {splitAtMatches(text, query).map((piece, index) =>
        index % 2 ? <mark key={index}>{piece}</mark> : breakable(piece),
      )}
    </>
  );
}

/** A sentence in which backticks mark code. Nothing else in it is markup. */
export function Sentence({ text }: { text: string }) {
  return (
    <>
      {text.split(/`([^`]+)`/).map((piece, index) => {
        const marked = <Marked key={index} text={piece} />;
        return index % 2 ? <code key={index}>{marked}</code> : marked;
      })}
    </>
  );
}
