/** Paths from the root, such as `src/_pytest/main.py`, to text with `\n` line ends. */
export type Files = ReadonlyMap<string, string>;

const MAIN_KINDS = ["constant", "default", "setting"] as const;
/** Asked about only where a problem finds too few of the others. */
const SPARE_KINDS = ["argument", "entry", "member", "variable"] as const;
export const FACT_KINDS = [...MAIN_KINDS, ...SPARE_KINDS];

export const isSpare = ({ kind }: { kind?: string }): boolean => SPARE_KINDS.some((spare) => spare === kind);

/** One unambiguous value, mined from one line of one file. */
export interface Fact {
  kind: (typeof FACT_KINDS)[number];
  /** The constant, parameter or key, as it is written on its line. */
  name: string;
  /** The function of a default or a variable, the section of a setting, or the class of a constant or a member. */
  scope?: string;
  /** The expected answer: the value without its quotes. */
  value: string;
  path: string;
  /** Counted from 1. */
  line: number;
  /** No other line outside `doc/` and `testing/` gives this name a value, so a question need not name the file. */
  unique: boolean;
}

export interface Repository {
  /** Scores are kept under it: `practice`, `pytest-VERSION`, or a hash of a learner's own files. */
  id: string;
  /** For people. */
  name: string;
  files: Files;
  facts: readonly Fact[];
}

export const PRACTICE_REPOSITORY = { id: "practice", name: "Practice repository" };
