import { type AppCall, type Check, gradeCalls, valueAt } from "./checks.ts";

export interface CheckReport {
  wanted: string;
  found: string;
  passed: boolean;
  /** It holds by itself, and is false only because another check on the same action failed. */
  heldAlone: boolean;
}

function wantedBy(check: Check): string {
  if (check.type === "tool_called") return `${check.tool} is called`;
  if (check.type === "tool_not_called") return `${check.tool} is not called`;
  if (check.type === "tool_call_count")
    return `${check.tool} is called ${check.count === 1 ? "once" : `${check.count} times`}`;
  const field = `${check.tool}: ${check.path}`;
  if ("pattern" in check) return `${field} matches ${check.pattern}`;
  if ("values" in check)
    return `${field} ${check.type === "field_list_includes" ? "includes" : "is"} ${JSON.stringify(check.values)}`;
  const relation = check.type
    .replace(/^(?:field|date(?:time)?)_/, "")
    .replace(/^(?:equals|eq_number|absolute_eq)$/, "")
    .replaceAll("_", " ");
  return [field, "is", relation, "value" in check ? JSON.stringify(check.value) : ""]
    .filter(Boolean)
    .join(" ");
}

/** Each check in words, beside what the server's log holds. */
export function reportChecks(checks: Check[], log: AppCall[], verdicts: boolean[]): CheckReport[] {
  return checks.map((check, at) => {
    const calls = log.filter(({ tool }) => tool === check.tool);
    const found =
      calls.length === 0
        ? "no call"
        : "path" in check
          ? calls.map((call) => JSON.stringify(valueAt(call, check.path)) ?? "missing").join(", ")
          : `${calls.length} ${calls.length === 1 ? "call" : "calls"}`;
    const passed = verdicts[at] === true;
    return {
      wanted: wantedBy(check),
      found,
      passed,
      heldAlone: !passed && gradeCalls([check], log)[0] === true,
    };
  });
}
