import { useContext, useMemo, useState } from "preact/hooks";
import { type Aside, type Card, cardText } from "../../trace/card.ts";
import type { Fault } from "../../trace/events.ts";
import { PAGE_CHARACTERS } from "../../trace/folding.ts";
import { SIMULATOR_LIMIT } from "../../trace/outcome.ts";
import { clip } from "../../trace/wording.ts";
import { Icon } from "../Icon.tsx";
import { CopyButton } from "./CopyButton.tsx";
import { FullScreen } from "./FullScreen.tsx";
import { IconButton } from "./IconButton.tsx";
import { LineLink, Traceback } from "./LineLink.tsx";
import { LongText, PagedText } from "./LongText.tsx";
import { Marked, Sentence } from "./Marked.tsx";
import { ReadingContext, useScripted } from "./reading.ts";
import { useLoaded } from "./use-loaded.ts";
import "./trace.css";
import "./cards.css";
import "./touch.css";

const SUBJECT_LENGTH = 160;

const loadTruth = () => import("./Truth.tsx");

function LazyTruth(props: { fault: Fault; result: string }) {
  const module = useLoaded(loadTruth);
  if (module) return <module.Truth {...props} />;
  return (
    <p class="trace-notes">
      {module === null ? "The truth could not be loaded. Reload the page." : "Loading the truth…"}
    </p>
  );
}

function AsideText({ aside: { label, text, folded }, whole }: { aside: Aside; whole: boolean }) {
  const { query } = useContext(ReadingContext);
  const Text = whole ? PagedText : LongText;
  if (folded && !whole && !query) {
    return (
      <details class="trace-fold">
        <summary>{label}</summary>
        <PagedText text={text} />
      </details>
    );
  }
  const linked = label === "Traceback" && text.length <= PAGE_CHARACTERS && !query;
  return (
    <div class="trace-aside">
      <p class="trace-label">{label}</p>
      {linked ? <Traceback text={text} /> : <Text text={text || "(nothing)"} />}
    </div>
  );
}

const Mark = ({ tone, label, text }: { tone: string; label: string; text: string }) => (
  <p class="trace-mark">
    <span class={`badge ${tone}`}>{label}</span> <Sentence text={text} />
  </p>
);

function CardBody({ card, whole }: { card: Card; whole: boolean }) {
  const { truth } = useContext(ReadingContext);
  const {
    subject = "",
    text,
    calls = [],
    reason,
    aside,
    notes = [],
    effects = [],
    fault,
    injected,
    unplayable,
  } = card;
  const Text = whole ? PagedText : LongText;
  const blank =
    !text.trim() &&
    calls.length + notes.length === 0 &&
    !aside &&
    !subject &&
    card.role !== "schemas" &&
    card.role !== "memory";
  return (
    <>
      {subject.length > SUBJECT_LENGTH && <Text text={subject} />}
      {truth && fault ? <LazyTruth fault={fault} result={text} /> : text && <Text text={text} />}
      {blank && <p class="trace-notes">No text</p>}
      {calls.length > 0 && (
        <div class="trace-calls">
          <Text text={calls.join("\n")} />
        </div>
      )}
      {effects.map((effect, place) => (
        <Mark key={place} tone="" label="Really done" text={effect} />
      ))}
      {injected && <Mark tone="injected" label="Injected" text={injected} />}
      {unplayable && <Mark tone="warn" label={SIMULATOR_LIMIT} text={unplayable} />}
      {reason && reason !== unplayable && (
        <p class="trace-reason">
          <span>Simulator’s reason</span> <Sentence text={reason} />
        </p>
      )}
      {aside && <AsideText aside={aside} whole={whole} />}
      {notes.length > 0 && <p class="trace-notes">{notes.join(" · ")}</p>}
    </>
  );
}

interface Props {
  card: Card;
  /** It fills the screen, so nothing is folded. */
  whole?: boolean;
  /** The reader was led here. */
  current?: boolean;
}

export function TraceCard({ card, whole = false, current }: Props) {
  const scripted = useScripted();
  const { truth } = useContext(ReadingContext);
  const [raw, setRaw] = useState(false);
  const [full, setFull] = useState(false);
  const json = useMemo(() => {
    const shown = truth && card.fault ? { ...(card.raw as object), fault: card.fault } : card.raw;
    return raw ? JSON.stringify(shown, null, 2) : null;
  }, [raw, truth, card]);

  return (
    <div class="trace-card" data-role={card.role} data-at={card.at} aria-current={current || undefined}>
      <div class="trace-card-head">
        <span class="trace-card-title">
          <Icon name={card.role} />
          {card.title}
        </span>
        {card.subject && (
          <code class="trace-subject">
            <Marked text={clip(card.subject, SUBJECT_LENGTH)} />
          </code>
        )}
        <span class="trace-card-actions">
          {scripted && (
            <span class="trace-card-buttons">
              <CopyButton label="Copy this card" text={() => json ?? cardText(card)} />
              <IconButton
                icon="json"
                label="Raw JSON of this card"
                pressed={raw}
                onClick={() => setRaw(!raw)}
              />
              {!whole && (
                <IconButton icon="expand" label="Show this card full screen" onClick={() => setFull(true)} />
              )}
            </span>
          )}
          <LineLink line={card.line} />
        </span>
      </div>
      {json === null ? <CardBody card={card} whole={whole} /> : <PagedText text={json} />}
      {full && (
        <FullScreen title={card.title} onClose={() => setFull(false)}>
          <TraceCard card={card} whole />
        </FullScreen>
      )}
    </div>
  );
}
