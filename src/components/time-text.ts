// Making a formatter takes longer than drawing a page of results, so each is made once, when it is needed.
let time: Intl.DateTimeFormat | undefined;
let dateAndTime: Intl.DateTimeFormat | undefined;

/** The time alone for today, and otherwise the date too. */
export function timeOf(at: number): string {
  if (new Date(at).toDateString() === new Date().toDateString()) {
    time ??= new Intl.DateTimeFormat([], { timeStyle: "medium" });
    return time.format(at);
  }
  dateAndTime ??= new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
  return dateAndTime.format(at);
}
