import type { Random } from "../../basics/seeded.ts";

export interface Topic {
  subject: string;
  /** One of hundreds of values, so that none can be guessed. */
  value(random: Random): string;
}

const BIRDS = [
  "heron",
  "finch",
  "osprey",
  "wren",
  "plover",
  "swift",
  "ibis",
  "tern",
  "egret",
  "kite",
  "lark",
  "rook",
];

const between = (low: number, high: number) => (random: Random) => String(random.int(low, high));
const named = (prefix: string) => (random: Random) => `${prefix}${random.pick(BIRDS)}-${random.int(10, 99)}`;
const version = (random: Random) => `${random.int(2, 9)}.${random.int(0, 19)}.${random.int(0, 9)}`;
const clock = (random: Random) => `${random.int(10, 17)}:${random.int(10, 59)}`;
const ticket = (random: Random) => `OPS-${random.int(1000, 9999)}`;

/** No subject's words all stand in another's, so each question has one answer. */
export const TOPICS: Topic[] = [
  { subject: "staging port", value: between(8000, 9999) },
  { subject: "metrics port", value: between(3000, 4999) },
  { subject: "release branch", value: named("rel-") },
  { subject: "backup bucket", value: named("bk-") },
  { subject: "build server", value: named("ci-") },
  { subject: "preview host", value: named("") },
  { subject: "alerts channel", value: named("ops-") },
  { subject: "test database", value: named("db-") },
  { subject: "docs theme", value: named("") },
  { subject: "job queue", value: named("q-") },
  { subject: "demo account", value: named("") },
  { subject: "linter version", value: version },
  { subject: "compiler version", value: version },
  { subject: "schema version", value: version },
  { subject: "standup time", value: clock },
  { subject: "deploy time", value: clock },
  { subject: "migration ticket", value: ticket },
  { subject: "audit ticket", value: ticket },
  { subject: "batch size", value: between(120, 980) },
  { subject: "upload limit", value: between(110, 890) },
  { subject: "meeting room", value: between(101, 640) },
  { subject: "billing code", value: between(20_000, 89_999) },
];
