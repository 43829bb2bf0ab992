import { seeded } from "../../basics/seeded.ts";
import type { Pack, PackName, PersonaData, Session, TestKind } from "../release.ts";
import { Author } from "./author.ts";
import { clock, isoDay, LAST_DAY } from "./calendar.ts";
import { writeNoise } from "./noise.ts";
import type { Persona, SlotName } from "./persona.ts";
import { alex } from "./personas/alex.ts";
import { morgan } from "./personas/morgan.ts";
import { riley } from "./personas/riley.ts";
import { noActionChecks, writeRequest } from "./requests.ts";
import { type Burst, THREAD_WRITERS, type Thread, type ThreadPlan } from "./threads.ts";

interface Recipe {
  personas: Persona[];
  messages: number;
  pastes: number;
  /** Most topics are settled by this day, beyond the reach of a memory that keeps only the latest. */
  settledBy: number;
  kinds: Record<TestKind, [threads: number, tests: number]>;
}

const RECIPES: Record<PackName, Recipe> = {
  quick: {
    personas: [morgan],
    messages: 64,
    pastes: 16,
    settledBy: 90,
    kinds: { combined: [3, 4], recall: [4, 6], superseded: [4, 4], temporary: [2, 4], hold: [2, 2] },
  },
  full: {
    personas: [morgan, alex, riley],
    messages: 340,
    pastes: 18,
    settledBy: LAST_DAY - 30,
    kinds: { combined: [18, 36], recall: [34, 66], superseded: [24, 48], temporary: [17, 34], hold: [8, 16] },
  },
};

type Planned = Thread & ThreadPlan & { kind: TestKind; tests: number };

function writeThreads(author: Author, { kinds, settledBy }: Recipe): Planned[] {
  const anySlot = Object.keys(author.slots) as SlotName[];
  const viaPerson = anySlot.filter((slot) => author.slots[slot].contactClauses);
  const left = new Map(
    anySlot.map((s) => [s, author.persona.nouns[s].length * author.persona.qualifiers.length]),
  );
  // No topic may serve two threads.
  const dealSlot = (slots: SlotName[]): SlotName => {
    const slot = author.deal(slots);
    const free = left.get(slot) ?? 0;
    left.set(slot, free - 1);
    return free > 0 ? slot : dealSlot(slots);
  };
  return (Object.entries(kinds) as [TestKind, [number, number]][]).flatMap(([kind, [threads, tests]]) =>
    Array.from({ length: threads }, (_, turn) => {
      const slot = dealSlot(kind === "combined" ? viaPerson : anySlot);
      // A few topics come up in the last days. The rest were settled long ago.
      const end = turn % 5 === 2 ? LAST_DAY - author.random.int(0, 8) : author.random.int(20, settledBy);
      const plan = { slot, topic: author.topic(slot), turn, end };
      return { ...plan, ...THREAD_WRITERS[kind](author, plan), kind, tests: turn < tests - threads ? 2 : 1 };
    }),
  );
}

/** Puts the bursts in order and gives each message a time and an id. */
function writeSessions({ random, persona: { zone } }: Author, bursts: Burst[]): Map<Burst, Session[]> {
  const ordered = random.shuffled(bursts).sort((a, b) => a.day - b.day);
  const sessions = new Map<Burst, Session[]>();
  let count = 0;
  for (const burst of ordered) {
    const ofDay = ordered.filter(({ day }) => day === burst.day);
    const share = Math.floor((13 * 60) / ofDay.length);
    const minute = 7 * 60 + ofDay.indexOf(burst) * share + random.int(0, share - 5);
    const offset = burst.day < zone.summerFrom ? zone.winter : zone.summer;
    sessions.set(
      burst,
      burst.texts.map((text, at) => ({
        id: String(++count).padStart(6, "0"),
        narrative_date: `${isoDay(burst.day)}T${clock(minute + at)}:00${offset}`,
        messages: [text],
      })),
    );
  }
  return sessions;
}

function writePersona(persona: Persona, recipe: Recipe, seed: unknown[]): PersonaData {
  const author = new Author(persona, seeded(...seed, persona.name));
  const threads = writeThreads(author, recipe);
  const facts = threads.flatMap(({ bursts }) => bursts);
  const room = recipe.messages - facts.flatMap(({ texts }) => texts).length;
  const topics = threads.map(({ topic }) => topic);
  const sessions = writeSessions(author, [...facts, ...writeNoise(author, room, recipe.pastes, topics)]);
  const cases = threads.flatMap((thread) =>
    thread.cases.slice(0, thread.tests).map((one) => ({ thread, one })),
  );
  const tests = author.random.shuffled(cases).map(({ thread, one }, at) => {
    const held = thread.kind === "hold";
    const { text, checks } = writeRequest(author, thread, one, held);
    const today = isoDay(one.day);
    const assertions = held ? noActionChecks(author) : checks;
    return {
      id: String(at + 1).padStart(3, "0"),
      narrative_anchor_date: today,
      test: text,
      grade: { type: "tool_trace", config: { check_version: 2, today, assertions } } as const,
      kind: thread.kind,
      dependsOn: thread.bursts.flatMap((burst) => sessions.get(burst) ?? []).map(({ id }) => id),
    };
  });
  return { persona: persona.name, sessions: [...sessions.values()].flat(), tests };
}

/** Synthetic histories and tests. The same name and seed always give the same pack. */
export function generatePack(name: PackName, seed = 1): Pack {
  const recipe = RECIPES[name];
  return recipe.personas.map((persona) => writePersona(persona, recipe, ["memory bench", name, seed]));
}
