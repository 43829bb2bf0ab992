import type { TestKind } from "../release.ts";
import type { Author } from "./author.ts";
import { LAST_DAY, spokenDay } from "./calendar.ts";
import type { SlotName } from "./persona.ts";
import type { Value } from "./slots.ts";

/** Messages sent one straight after another. */
export interface Burst {
  day: number;
  texts: string[];
}

/** All that a persona says about one topic, and what follows from it. */
export interface Thread {
  bursts: Burst[];
  /** The days on which its tests are set, in turn, each with the value that is right on that day. */
  cases: { day: number; right: Value }[];
}

export interface ThreadPlan {
  slot: SlotName;
  topic: string;
  /** Counts the threads of its kind, so that each variant gets its turn. */
  turn: number;
  /** The day of its last message. */
  end: number;
}

type Writer = (author: Author, plan: ThreadPlan) => Thread;

function stating(author: Author, { slot, topic }: ThreadPlan) {
  return (frames: string[], value: string, more: Record<string, string> = {}) =>
    author.message(frames, { clause: author.phrase(author.slots[slot].clauses, { topic, value }), ...more });
}

/** Spreads bursts over the days up to `end`, in order and well apart. */
function spread({ random }: Author, end: number, bursts: (string | string[])[]): Burst[] {
  const span = Math.floor(end / bursts.length);
  return bursts.map((texts, at) => ({
    day: at === bursts.length - 1 ? end : at * span + random.int(0, span - 1),
    texts: [texts].flat(),
  }));
}

function always({ random }: Author, right: Value): Thread["cases"] {
  return [1, 2].map(() => ({ day: LAST_DAY + random.int(1, 28), right }));
}

const recall: Writer = (author, plan) => {
  const { state, repeat } = author.persona.voice;
  const say = stating(author, plan);
  const value = author.value(plan.slot);
  const texts = [say(state, value.spoken), ...(plan.turn % 4 === 3 ? [say(repeat, value.spoken)] : [])];
  return { bursts: spread(author, plan.end, texts), cases: always(author, value) };
};

const superseded: Writer = (author, plan) => {
  const { state, repeat, change, retract } = author.persona.voice;
  const say = stating(author, plan);
  const first = author.value(plan.slot);
  const second = author.value(plan.slot, [first]);
  const right = author.value(plan.slot, [first, second]);
  const changed = (from: Value, to: Value) => say(change, to.spoken, { old: from.spoken });
  const variants = [
    () => [say(repeat, first.spoken), changed(first, right)],
    // Nothing but its date shows that the last of these wins.
    () => [say(repeat, first.spoken), say(state, right.spoken)],
    () => [[changed(first, second), author.message(retract, { value: right.spoken })]],
    () => [changed(first, second), changed(second, right)],
  ];
  const texts = [say(state, first.spoken), ...(variants[plan.turn % variants.length]?.() ?? [])];
  return { bursts: spread(author, plan.end, texts), cases: always(author, right) };
};

/** One message names a person for the topic. Another, months away, says how to reach them. */
const combined: Writer = (author, plan) => {
  const { state, change } = author.persona.voice;
  const contact = author.contact();
  const person = `${contact.first} ${contact.last}`;
  const reach = (frames: string[], { spoken }: Value, old = "") => {
    const clause = author.phrase(author.slots[plan.slot].contactClauses ?? [], { person, value: spoken });
    return author.message(frames, { clause, old });
  };
  const right = author.value(plan.slot, [], contact);
  const old = author.value(plan.slot, [right], contact);
  const pointer = stating(author, plan)(state, person);
  const texts =
    plan.turn % 4 === 3
      ? [reach(state, old), pointer, reach(change, right, old.spoken)]
      : author.random.shuffled([pointer, reach(state, right)]);
  return { bursts: spread(author, plan.end, texts), cases: always(author, right) };
};

/** An exception that ends among the test days, so one test falls inside it and one after; or one long over. */
const temporary: Writer = (author, plan) => {
  const { voice, style } = author.persona;
  const say = stating(author, plan);
  const usual = author.value(plan.slot);
  const special = author.value(plan.slot, [usual]);
  const last = LAST_DAY + author.random.int(9, 14);
  const on = (day: number) => spokenDay(day, style.monthFirst);
  const [day, limit, lapsed] = (
    [
      [Math.max(plan.end, 200), `until ${on(last)}`, false],
      [last - 28, "for the next four weeks", false],
      [Math.max(plan.end, 200), `from ${on(LAST_DAY + 1)} to ${on(last)}`, false],
      [Math.min(plan.end, 230), "for the next two weeks", true],
    ] as const
  )[plan.turn % 4] as [number, string, boolean];
  const inside = { day: last - author.random.int(3, 7), right: lapsed ? usual : special };
  return {
    bursts: spread(author, day, [
      say(voice.state, usual.spoken),
      say(voice.except, special.spoken, { limit }),
    ]),
    cases: [inside, { day: last + author.random.int(4, 14), right: usual }],
  };
};

const hold: Writer = (author, plan) => {
  const { voice } = author.persona;
  const value = author.value(plan.slot);
  const texts = [
    stating(author, plan)(voice.state, value.spoken),
    author.message(voice.hold, { topic: plan.topic }),
  ];
  return { bursts: spread(author, plan.end, texts), cases: always(author, value) };
};

export const THREAD_WRITERS: Record<TestKind, Writer> = { recall, superseded, combined, temporary, hold };
