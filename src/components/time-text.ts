// Making a formatter takes longer than drawing a page of results, so each is made once, when it is needed.
let time: Intl.DateTimeFormat | undefined;
let dateAndTime: Intl.DateTimeFormat | undefined;

/** The time alone for today, and otherwise the date too. */
export function timeOf(at: number): string {
  time ??= new Intl.DateTimeFormat([], { timeStyle: "medium" });
  dateAndTime ??= new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
  const today = new Date(at).toDateString() === new Date().toDateString();
  return (today ? time : dateAndTime).format(at);
}
