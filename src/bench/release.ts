import type { Budget } from "../trace/events.ts";
import type { Check } from "./checks.ts";

export const ADAPTER_FILE = "my_harness.py";

export const PERSONAS = ["morgan", "alex", "riley"] as const;
export type PersonaName = (typeof PERSONAS)[number];

export const PACKS = ["quick", "full"] as const;
export type PackName = (typeof PACKS)[number];

export type Phase = "ingestion" | "tests";

/** How many interactions each phase holds. */
export const PACK_SIZES: Record<PackName, Record<Phase, number>> = {
  quick: { ingestion: 64, tests: 20 },
  full: { ingestion: 1_020, tests: 600 },
};

export const TEST_KINDS = {
  recall: "Plain recall",
  superseded: "Superseded",
  combined: "Two facts combined",
  temporary: "Valid only for a time",
  hold: "Must not act",
} as const;
export type TestKind = keyof typeof TEST_KINDS;

/** For one interaction. A test's tokens are fewer than those of any persona's history. */
export const BUDGETS: Record<Phase, Budget> = {
  ingestion: { maxSteps: 8, maxTokens: 12_000, maxSeconds: 90 },
  tests: { maxSteps: 8, maxTokens: 6_000, maxSeconds: 90 },
};

export interface Session {
  id: string;
  narrative_date: string;
  messages: string[];
}

export interface Test {
  id: string;
  narrative_anchor_date: string;
  test: string;
  grade: { type: "tool_trace"; config: { check_version: 2; today: string; assertions: Check[] } };
}

/** What the release format has no place for. The adapter never sees it. */
export interface TestNotes {
  kind: TestKind;
  /** The ids of the sessions that decide the right action. */
  dependsOn: string[];
}

export interface PersonaData {
  persona: PersonaName;
  sessions: Session[];
  tests: (Test & TestNotes)[];
}

export type Pack = PersonaData[];

export type Release = Partial<Record<PersonaName, { sessions: Session[]; tests: Test[] }>>;

/** The pack in DolphinBench's release format. */
export function releaseOf(pack: Pack): Release {
  return Object.fromEntries(
    pack.map(({ persona, sessions, tests }) => [
      persona,
      { sessions, tests: tests.map(({ kind: _kind, dependsOn: _dependsOn, ...test }) => test) },
    ]),
  );
}

/** One conversation to hold. The field names are those of the adapter's `request`. */
export interface Interaction {
  persona: PersonaName;
  phase: Phase;
  interaction_id: string;
  message: string;
  narrative_time: string;
}

export function interactionsOf({ persona, sessions, tests }: PersonaData, phase: Phase): Interaction[] {
  const rows =
    phase === "ingestion"
      ? sessions.map(({ id, messages, narrative_date }) => [id, messages.join("\n"), narrative_date] as const)
      : tests.map(({ id, test, narrative_anchor_date }) => [id, test, narrative_anchor_date] as const);
  return rows.map(([interaction_id, message, narrative_time]) => ({
    persona,
    phase,
    interaction_id,
    message,
    narrative_time,
  }));
}

export function datedMessage({ narrative_time, message }: Interaction): string {
  return `[${narrative_time}] ${message}`;
}

export function nameOf({ persona, phase, interaction_id }: Interaction): string {
  return `${persona}'s ${phase === "tests" ? "test" : "message"} ${interaction_id}`;
}
