import { LRUCache } from "lru-cache";
import { RE2JS, RE2JSException } from "re2js";
import type { IndexedFile } from "./file-index.ts";
import { Miss } from "./tool-arguments.ts";

export const MAX_MATCHES = 50;
const MAX_PATTERN_LENGTH = 1000;
/** A search takes time in proportion to the text times this, and `x{1000}` is short but compiles long. */
const MAX_PROGRAM_SIZE = 2000;

/** `\A`, `\z` and `(?-m)` mean one thing in a line and another in a whole file. */
const NEEDS_SINGLE_LINES = /\\[Az]|\(\?[a-zA-Z]*-/;

interface Matches {
  count: number;
  /** Indexes of the first `MAX_MATCHES` matching lines. */
  first: number[];
}

const NO_MATCHES: Matches = { count: 0, first: [] };

function compile(pattern: string): RE2JS {
  if (pattern.length > MAX_PATTERN_LENGTH)
    throw new Miss(`the pattern is longer than ${MAX_PATTERN_LENGTH} characters.`);
  try {
    const expression = RE2JS.compile(pattern, RE2JS.MULTILINE);
    if (expression.programSize() > MAX_PROGRAM_SIZE) throw new Miss("the pattern repeats too much.");
    return expression;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw new Miss(
      `bad pattern (${error.message}). Put a backslash before a literal bracket. ` +
        "Lookarounds and backreferences are not supported.",
    );
  }
}

// A compiled pattern can hold megabytes of automaton, so far fewer are kept than results.
const expressions = new LRUCache<string, RE2JS>({ max: 4, memoMethod: compile });
const results = new LRUCache<string, WeakMap<IndexedFile, Matches>>({
  max: 200,
  memoMethod: () => new WeakMap(),
});

/** Finds the lines of a file that match `pattern`. Throws a `Miss` for a bad pattern. */
export function searchFor(pattern: string): (file: IndexedFile) => Matches {
  const expression = expressions.memo(pattern);
  const known = results.memo(pattern);
  const canRuleOutFiles = !NEEDS_SINGLE_LINES.test(pattern);

  function scan(file: IndexedFile): Matches {
    if (canRuleOutFiles && !expression.test(file.text)) return NO_MATCHES;
    const matches: Matches = { count: 0, first: [] };
    file.lines.forEach((line, at) => {
      if (expression.test(line) && ++matches.count <= MAX_MATCHES) matches.first.push(at);
    });
    return matches;
  }

  return (file) => {
    const matches = known.get(file) ?? scan(file);
    known.set(file, matches);
    return matches;
  };
}
