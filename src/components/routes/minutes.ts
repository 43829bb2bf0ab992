/** The rates behind a route's length. They are guesses: no learner has been timed. */
export const MINUTES = { cell: 1, exercise: 10, problem: 30, bench: 120, debrief: 15 };
export const WORDS_A_MINUTE = 150;

export function lessonMinutes(mdx: string): number {
  const count = (pattern: RegExp) => mdx.match(pattern)?.length ?? 0;
  return (
    count(/\S+/g) / WORDS_A_MINUTE +
    count(/<Cell\b/g) * MINUTES.cell +
    count(/<Exercise\b/g) * MINUTES.exercise
  );
}
