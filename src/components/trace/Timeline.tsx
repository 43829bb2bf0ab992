import type { Section } from "../../trace/sections.ts";
import type { Step } from "../../trace/steps.ts";
import { count } from "../../trace/wording.ts";
import { isSide, LaneName } from "./Lanes.tsx";
import { TraceCard } from "./TraceCard.tsx";
import "./timeline.css";

export function requestSummary(step: Step): string {
  const size = `${count(step.event.request.messages.length, "message")}, ${count(step.promptTokens, "token")}`;
  return step.reply ? `sent ${size}` : `${size}, not sent`;
}

interface Props {
  sections: Section[];
  /** The event that the reader was led to. */
  current?: number;
  onRequest?: (step: Step) => void;
}

export function Timeline({ sections, current, onRequest }: Props) {
  return (
    <ol class="trace-timeline" data-led={current}>
      {sections.map(({ key, title, at, step, conversation, cards }) => {
        const led = cards.findLast((card) => card.at === current);
        return (
          <li
            key={key}
            class="trace-section"
            data-section={at}
            data-side={isSide(conversation) || undefined}
            tabIndex={-1}
          >
            <div class="trace-section-head">
              <strong>{title}</strong>
              <LaneName conversation={conversation} />
              {step && <span class="muted">{requestSummary(step)}</span>}
              {step && onRequest && (
                <button type="button" class="trace-link" onClick={() => onRequest(step)}>
                  {step.reply ? "What the model saw" : "See the request"}
                </button>
              )}
            </div>
            {cards.map((card, index) => (
              <TraceCard key={`${card.at} ${index}`} card={card} current={card === led} />
            ))}
          </li>
        );
      })}
    </ol>
  );
}
