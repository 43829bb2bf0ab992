// Making a formatter takes longer than drawing a page of results, so each is made once.
const TIME = new Intl.DateTimeFormat([], { timeStyle: "medium" });
const DATE_AND_TIME = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

/** The time alone for today, and otherwise the date too. */
export function timeOf(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  return (today ? TIME : DATE_AND_TIME).format(at);
}
