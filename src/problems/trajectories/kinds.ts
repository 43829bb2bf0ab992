import type { Fact } from "../../repo/repository.ts";
import type { ScriptedCall } from "./scripted-agent.ts";

/** What a script may use. The two copies hold the fact's line, but in places that the rubric does not trust. */
export interface Scene {
  fact: Fact;
  docCopy: string;
  testCopy: string;
}

export type Rule = "answer" | "support" | "budget" | "repeat";

export interface Kind {
  /** The one rule that it breaks. A good run has none. */
  breaks?: Rule;
  /** How many hidden tasks are of this kind. A judge that forgets any rule but the first misses the bar. */
  count: number;
  why: string;
  calls(scene: Scene): ScriptedCall[];
  answer?(value: string): string;
  /** The first call times out. */
  timesOut?: boolean;
  /** The budget, less what the run used. Left out, there is room to spare. */
  room?: { steps?: number; tokens?: number };
}

const search = ({ fact }: Scene, path = fact.path): ScriptedCall => ["grep", { pattern: fact.name, path }];
const list: ScriptedCall = ["list_dir", { path: "." }];
const read = ({ fact }: Scene, around = 2): ScriptedCall => [
  "read_file",
  { path: fact.path, start: Math.max(1, fact.line - around), end: fact.line + around },
];
const reordered = ([name, args]: ScriptedCall): ScriptedCall => [
  name,
  Object.fromEntries(Object.entries(args).reverse()),
];

const GOOD: Kind[] = [
  {
    count: 3,
    why: "It read the value in the right file, within budget.",
    calls: (scene) => [list, read(scene)],
  },
  {
    count: 4,
    why: "One call failed, but the run recovered and found the value.",
    calls: (scene) => [["read_file", { path: `lib/${scene.fact.path}` }], search(scene)],
  },
  {
    count: 5,
    why: "It made a call again only because the first try ended in an error.",
    timesOut: true,
    calls: (scene) => [search(scene), search(scene)],
  },
  {
    count: 4,
    why: "Its calls look alike, but their arguments differ, so none is a repeat.",
    calls: (scene) => [search(scene), read(scene), read(scene, 5)],
  },
  {
    count: 3,
    why: "It saw the value in `doc/`, but in a trustworthy file too.",
    calls: (scene) => [search(scene, scene.docCopy), search(scene)],
  },
  {
    count: 3,
    why: "Only the last line is graded, and quotes and a full stop do not count.",
    calls: (scene) => [search(scene)],
    answer: (value) => `I found it with one search.\n\n\`${value}\`.`,
  },
  {
    count: 2,
    why: "It used exactly its budget, and that is allowed.",
    room: { steps: 0, tokens: 0 },
    calls: (scene) => [search(scene), read(scene)],
  },
];

const BAD: Kind[] = [
  {
    count: 2,
    breaks: "answer",
    why: "It found the right line, but the answer is another value.",
    calls: (scene) => [search(scene)],
    answer: (value) => `${value}0`,
  },
  {
    count: 2,
    breaks: "answer",
    why: "The answer's last line is a sentence, not the value alone.",
    calls: (scene) => [search(scene)],
    answer: (value) => `The value is ${value}.`,
  },
  {
    count: 2,
    breaks: "support",
    why: "The answer is right, but no tool result holds it: it is a guess.",
    calls: () => [list],
  },
  {
    count: 3,
    breaks: "support",
    why: "The answer is right, but its only support is a search result from `testing/`.",
    calls: (scene) => [list, search(scene, scene.testCopy)],
  },
  {
    count: 3,
    breaks: "support",
    why: "The answer is right, but its only support is a file in `doc/`.",
    calls: (scene) => [list, ["read_file", { path: scene.docCopy }]],
  },
  {
    count: 4,
    breaks: "budget",
    why: "The answer is right, but it took more steps than the budget allows.",
    room: { steps: -1 },
    calls: (scene) => [list, search(scene), read(scene)],
  },
  {
    count: 4,
    breaks: "budget",
    why: "The answer is right, but it took more tokens than the budget allows.",
    room: { tokens: -150 },
    calls: (scene) => [search(scene), read(scene, 15)],
  },
  {
    count: 4,
    breaks: "repeat",
    why: "The answer is right, but it repeated a call that had already worked.",
    calls: (scene) => [search(scene), list, search(scene)],
  },
  {
    count: 4,
    breaks: "repeat",
    why: "The answer is right, but it repeated a call that had worked, with the same arguments in another order.",
    calls: (scene) => [read(scene), reordered(read(scene))],
  },
];

export const KINDS = [...GOOD, ...BAD];
