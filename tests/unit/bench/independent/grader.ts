/** The format's grading rules, written a second time. It imports nothing of the bench. */
import { isDeepStrictEqual } from "node:util";

// biome-ignore lint/suspicious/noExplicitAny: this is JSON whose shape is the thing being checked
export type Json = any;

function lookUp(call: Json, path: string): [found: boolean, value?: Json] {
  let value = call;
  for (const key of path.split(".")) {
    if (value === null || typeof value !== "object" || !Object.keys(value).includes(key)) return [false];
    value = value[key];
  }
  return [true, value];
}

function passes(check: Json, call: Json): boolean {
  if (call.tool !== check.tool) return false;
  if (check.type === "tool_called") return true;
  const [found, value] = lookUp(call, check.path);
  if (!found) return check.type.startsWith("field_absent");
  const number =
    ["number", "string"].includes(typeof value) && `${value}`.trim() ? Number(value) : Number.NaN;
  const date = /^\d{4}-\d\d-\d\d/.exec(`${value}`)?.[0];
  const times = (list: Json[], item: Json) => list.filter((other) => isDeepStrictEqual(other, item)).length;
  const verdicts: Record<string, () => boolean> = {
    field_equals: () => isDeepStrictEqual(value, check.value),
    field_eq_number: () => number === Number(check.value),
    field_lte: () => number <= Number(check.value),
    field_gte: () => number >= Number(check.value),
    date_on: () => date === check.value,
    date_on_or_after: () => date !== undefined && date >= check.value,
    date_on_or_before: () => date !== undefined && date <= check.value,
    datetime_absolute_eq: () =>
      /T.*(Z|[+-]\d\d:\d\d)$/.test(value) && Date.parse(value) === Date.parse(check.value),
    field_list_includes: () =>
      Array.isArray(value) && check.values.every((item: Json) => times(value, item) > 0),
    field_list_equals_unordered: () =>
      Array.isArray(value) &&
      value.length === check.values.length &&
      value.every((item) => times(value, item) === times(check.values, item)),
    field_regex: () =>
      typeof value === "string" &&
      new RegExp(check.pattern.replace("(?i)", ""), check.pattern.startsWith("(?i)") ? "i" : "").test(value),
    field_absent: () => false,
    field_absent_or_empty: () =>
      value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0),
  };
  const verdict = verdicts[check.type];
  if (!verdict) throw new Error(`unknown check type ${check.type}`);
  return verdict();
}

export function grade(checks: Json[], calls: Json[]): boolean[] {
  const fits = (action: string, call: Json) =>
    checks.every((check) => check.action_id !== action || passes(check, call));
  // By trying every assignment, which is slow and plainly right.
  const allPlaced = ([action, ...rest]: string[], free: Json[]): boolean =>
    action === undefined ||
    free.some((call, at) => fits(action, call) && allPlaced(rest, free.toSpliced(at, 1)));
  const placed: string[] = [];
  for (const action of new Set<string>(checks.flatMap((check) => check.action_id ?? []))) {
    if (allPlaced([...placed, action], calls)) placed.push(action);
  }
  return checks.map((check) => {
    const count = calls.filter((call) => call.tool === check.tool).length;
    if (check.type === "tool_not_called") return count === 0;
    if (check.type === "tool_call_count") return count === check.count;
    return placed.includes(check.action_id);
  });
}
