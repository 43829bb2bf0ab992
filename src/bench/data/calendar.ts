/** Days are counted from the first day of every history, Monday 5 January 2026. */
const FIRST_DAY = Date.UTC(2026, 0, 5);
const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** 30 September. Every test is set in the month after it. */
export const LAST_DAY = 268;

const dateOf = (day: number) => new Date(FIRST_DAY + day * 86_400_000);

export function isoDay(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}

export function spokenDay(day: number, monthFirst: boolean): string {
  const date = dateOf(day);
  const parts = [date.getUTCDate(), MONTHS[date.getUTCMonth()]];
  return (monthFirst ? parts.reverse() : parts).join(" ");
}

/** The day itself, or the Monday after a weekend. */
export function workingDay(day: number): number {
  return day % 7 < 5 ? day : day + 7 - (day % 7);
}

export function clock(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function spokenClock(minutes: number, twelveHour: boolean): string {
  if (!twelveHour) return clock(minutes);
  const hour = Math.floor(minutes / 60);
  return `${hour % 12 || 12}${minutes % 60 ? clock(minutes).slice(2) : ""}${hour < 12 ? "am" : "pm"}`;
}
