import type { Card } from "./card.ts";
import type { Conversation } from "./conversations.ts";
import { eventCard } from "./event-cards.ts";
import type { TraceEvent } from "./events.ts";
import { framingOf } from "./framing.ts";
import { requestCards } from "./request-cards.ts";
import { conversationOf, type Run } from "./run.ts";
import type { Step } from "./steps.ts";
import { FAILURE_LABELS } from "./wording.ts";

/** The cards under one heading: a step, the start of a session, or an end. */
export interface Section {
  /** Unique in a trace, and the same for the matching section of another run. */
  key: string;
  title: string;
  /** The place in the trace of its first event. */
  at: number;
  step?: Step;
  /** Absent when the run had only one. */
  conversation?: Conversation;
  cards: Card[];
}

const isEnding = ({ type }: TraceEvent) => type === "answer" || type === "crash" || type === "halt";

export function sectionsOf(run: Run): Section[] {
  const steps = new Map(run.steps.map((step) => [step.at, step]));
  const sections: Section[] = [];
  let session = 0;
  const open = (title: string, at: number, step?: Step, of = step): Section => {
    const section = {
      key: `${session} ${title}`,
      title,
      at,
      step,
      conversation: of && conversationOf(run, of),
      cards: step ? requestCards(run, step) : [],
    };
    const twin = sections.find(({ key }) => key === section.key);
    if (twin && twin === sections.at(-1)) return twin;
    if (twin) section.key += ` ${at}`;
    sections.push(section);
    return section;
  };
  const lastSession = run.trace.findLast((event) => event.type === "session")?.session ?? 0;
  const endTitle = () => (session < lastSession ? `End of session ${Math.max(1, session)}` : "End");
  const askers = new Map(run.deliveries.map(({ at, asker }) => [at, asker]));
  const sectionFor = (event: TraceEvent, at: number): Section => {
    const step = steps.get(at);
    if (step) return open(`Step ${step.number}`, at, step);
    if (event.type === "session") {
      session = event.session;
      return open(`Session ${session}`, at);
    }
    // A side conversation may come between a reply and the calls that it asked for.
    const asker = askers.get(at);
    if (asker && conversationOf(run, asker) !== sections.at(-1)?.conversation)
      return open(`Step ${asker.number}, continued`, at, undefined, asker);
    return isEnding(event) ? open(endTitle(), at) : (sections.at(-1) ?? open("Start", at));
  };

  run.trace.forEach((event, at) => {
    const [{ cards }, card] = [sectionFor(event, at), eventCard(run, event, at)];
    const last = cards.at(-1);
    if (card.joins && last?.joins && last.title === card.title) last.text += card.text;
    else cards.push(card);
  });

  // A rule is judged after the run, so it leaves no event of its own.
  const told = run.trace.some((event) => event.type === "halt" && event.failure.kind === "rule");
  if (run.failure?.kind === "rule" && !told) {
    const { kind, message } = run.failure;
    const at = run.trace.length;
    const card: Card = { at, role: "stop", title: FAILURE_LABELS[kind], text: message, raw: run.failure };
    open(endTitle(), at).cards.push(card);
  }
  return framingOf(run).subject ? sections : withQuestion(sections, run.question);
}

/** A harness may never send the question, but the reader still needs it. */
function withQuestion(sections: Section[], question: string): Section[] {
  if (
    sections.some(({ cards }) => cards.some(({ role, text }) => role === "user" && text.includes(question)))
  )
    return sections;
  const card: Card = { at: -1, role: "user", title: "The task’s question", text: question, raw: question };
  const [first, ...rest] = sections;
  if (first?.title === "Start") return [{ ...first, cards: [card, ...first.cards] }, ...rest];
  return [{ key: "0 Start", title: "Start", at: -1, cards: [card] }, ...sections];
}
