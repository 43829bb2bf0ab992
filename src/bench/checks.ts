import { RE2JS } from "re2js";
import { canonical, isObject, sameJson } from "../basics/json.ts";

/** One line of the app server's log. */
export interface AppCall {
  tool: string;
  /** Exactly as sent, with no default filled in. */
  args: Record<string, unknown>;
  result?: unknown;
}

export type FieldRule = { path: string } & (
  | { type: "field_equals"; value: unknown }
  | { type: "field_eq_number" | "field_lte" | "field_gte"; value: number | string }
  | { type: "date_on" | "date_on_or_after" | "date_on_or_before" | "datetime_absolute_eq"; value: string }
  | { type: "field_list_includes" | "field_list_equals_unordered"; values: unknown[] }
  | { type: "field_regex"; pattern: string }
  | { type: "field_absent" | "field_absent_or_empty" }
);

type CallRule = FieldRule | { type: "tool_called" };
type TraceRule = { type: "tool_not_called" } | { type: "tool_call_count"; count: number };

export type Check = { check_id: string; tool: string } & ((CallRule & { action_id?: string }) | TraceRule);

/** The value at a dotted path, or `undefined` if there is none. */
export function valueAt(call: AppCall, path: string): unknown {
  return path.split(".").reduce<unknown>((value, key) => {
    if (Array.isArray(value)) return /^\d+$/.test(key) ? value[Number(key)] : undefined;
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }, call);
}

// These three give NaN for a value of the wrong form, and every comparison with NaN is false.
function decimal(value: unknown): number {
  const numeric = typeof value === "string" && /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(value);
  return numeric || typeof value === "number" ? Number(value) : Number.NaN;
}

function dayAsWritten(value: unknown): number {
  const day = (typeof value === "string" && /^\d{4}-\d\d-\d\d(?=$|[T ])/.exec(value)?.[0]) || "";
  const time = Date.parse(day);
  // JavaScript reads 30 February as a day in March.
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(day) ? time : Number.NaN;
}

function instant(value: unknown): number {
  const hasOffset = typeof value === "string" && /[T ]\d\d:\d\d.*(Z|[+-]\d\d:?\d\d)$/.test(value);
  return hasOffset && !Number.isNaN(dayAsWritten(value)) ? Date.parse(value) : Number.NaN;
}

function holds(rule: CallRule, call: AppCall): boolean {
  if (rule.type === "tool_called") return true;
  const found = valueAt(call, rule.path);
  if (found === undefined) return rule.type === "field_absent" || rule.type === "field_absent_or_empty";
  switch (rule.type) {
    case "field_equals":
      return sameJson(found, rule.value);
    case "field_eq_number":
      return decimal(found) === decimal(rule.value);
    case "field_lte":
      return decimal(found) <= decimal(rule.value);
    case "field_gte":
      return decimal(found) >= decimal(rule.value);
    case "date_on":
      return dayAsWritten(found) === dayAsWritten(rule.value);
    case "date_on_or_after":
      return dayAsWritten(found) >= dayAsWritten(rule.value);
    case "date_on_or_before":
      return dayAsWritten(found) <= dayAsWritten(rule.value);
    case "datetime_absolute_eq":
      return instant(found) === instant(rule.value);
    case "field_list_includes":
      return (
        Array.isArray(found) && rule.values.every((value) => found.some((item) => sameJson(item, value)))
      );
    case "field_list_equals_unordered":
      return Array.isArray(found) && sameJson(found.map(canonical).sort(), rule.values.map(canonical).sort());
    case "field_regex":
      return typeof found === "string" && RE2JS.compile(rule.pattern).matcher(found).find();
    case "field_absent":
      return false;
    case "field_absent_or_empty":
      return [null, "", [], {}].some((empty) => sameJson(found, empty));
  }
}

/** Gives each action a call of its own where it can, earlier actions first. Returns those that got one. */
function matchActions(fitting: Map<string, AppCall[]>): Set<string> {
  const takenBy = new Map<AppCall, string>();
  const place = (action: string, tried: Set<AppCall>): boolean =>
    (fitting.get(action) ?? []).some((call) => {
      if (tried.has(call)) return false;
      tried.add(call);
      const rival = takenBy.get(call);
      if (rival !== undefined && !place(rival, tried)) return false;
      takenBy.set(call, action);
      return true;
    });
  return new Set([...fitting.keys()].filter((action) => place(action, new Set())));
}

/** One verdict for each check, in order. A test passes if all are true. */
export function gradeCalls(checks: readonly Check[], log: readonly AppCall[]): boolean[] {
  const calls = log.map((call) => ({ ...call }));
  const fitting = new Map<string, AppCall[]>();
  for (const check of checks) {
    if (!("action_id" in check) || check.action_id === undefined) continue;
    const left = fitting.get(check.action_id) ?? calls;
    fitting.set(
      check.action_id,
      left.filter((call) => call.tool === check.tool && holds(check, call)),
    );
  }
  const matched = matchActions(fitting);
  return checks.map((check) => {
    const ofTool = calls.filter((call) => call.tool === check.tool);
    if (check.type === "tool_not_called") return ofTool.length === 0;
    if (check.type === "tool_call_count") return ofTool.length === check.count;
    return check.action_id === undefined
      ? ofTool.some((call) => holds(check, call))
      : matched.has(check.action_id);
  });
}
