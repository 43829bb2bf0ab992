import type { Candidate } from "./candidate.ts";

const MAX_VALUE_LENGTH = 60;
const MAX_SCOPE_LENGTH = 200;
const ASKABLE_NAME = /^[A-Za-z_][\w.-]{2,79}$/;
/** No question should send a model looking for a credential in a learner's own project. */
const SECRET_NAME = /secret|passw|(token|(api|access|private)[-_]?key)$/i;

const GUESSABLE = new Set(
  "true false none null yes no on off 0 1 -1 0.0 1.0 utf-8 utf8 auto default main master ubuntu-latest".split(
    " ",
  ),
);

/** Quotes, escapes, placeholders and unprintable characters leave doubt about what "as written" means. */
const HARD_TO_QUOTE = /["'`“”‘’\\{}$\p{C}\uFFFD]|[^\S ]| {2}/u;
/** Grading trims spaces, and drops a closing full stop and asterisks around the answer. */
const CHANGED_BY_GRADING = /^[ *]|[ .*]$/;

const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** `Session = "session"`: the question would hold its own answer. */
function givenAway({ name, scope = "", value }: Candidate, path: string): boolean {
  return [name, scope, path].some((part) => bare(part).includes(bare(value)));
}

/** Whether a question about it can be answered by looking, and only by looking. */
export function isFair(candidate: Candidate, path: string): boolean {
  const { name, scope = "", value } = candidate;
  return (
    ASKABLE_NAME.test(name) &&
    !SECRET_NAME.test(name) &&
    scope.length <= MAX_SCOPE_LENGTH &&
    path === path.trim() &&
    !/[`\p{C}]/u.test(path + scope) &&
    value.length <= MAX_VALUE_LENGTH &&
    (value.length > 1 || /\d/.test(value)) &&
    !GUESSABLE.has(value.toLowerCase()) &&
    !HARD_TO_QUOTE.test(value) &&
    !CHANGED_BY_GRADING.test(value) &&
    !givenAway(candidate, path)
  );
}

/** Calls, dictionaries and JSON are where credentials get pasted, under more names than constants have. */
const MAYBE_SECRET = /auth(?!or(?!i))|key|token|credential|cookie|pwd|dsn|^pass$/i;
/** "What is the value of `value`?" */
const WORD_OF_THE_QUESTION = /^(value|name|default|answer|file|path)$/i;
const MAX_LINE_LENGTH = 160;
const MAX_MENTIONS = 20;

/** Such names are often common words, and a search for one must still be short and show the line. */
export function isFairSpare({ name, line }: Candidate, lines: readonly string[]): boolean {
  if (MAYBE_SECRET.test(name) || WORD_OF_THE_QUESTION.test(name)) return false;
  if ((lines[line - 1] ?? "").length > MAX_LINE_LENGTH) return false;
  const mentions = lines.filter((text) => text.includes(name));
  return mentions.length <= MAX_MENTIONS && mentions.every(({ length }) => length <= 2 * MAX_LINE_LENGTH);
}
