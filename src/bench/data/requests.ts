import { appsOf } from "../apps/catalog.ts";
import type { Check, FieldRule } from "../checks.ts";
import type { Author } from "./author.ts";
import { isoDay, spokenClock, spokenDay, workingDay } from "./calendar.ts";
import type { Thread, ThreadPlan } from "./threads.ts";

/** A request for an action, with the checks that the right action passes. `given` puts the value in it. */
export function writeRequest(
  author: Author,
  { slot: slotName, topic }: Pick<ThreadPlan, "slot" | "topic">,
  { day: today, right }: Thread["cases"][number],
  given: boolean,
): { text: string; checks: Check[] } {
  const { random, persona } = author;
  const slot = author.slots[slotName];
  const day = workingDay(today + random.int(1, 9));
  const start = random.int(18, 32) * 30;
  const mark = String(random.int(11, 98));
  const address = author.value("to", [right]).exact;
  const request = author.phrase(slot.requests, {
    topic,
    address,
    given: given ? slot.given.replace("{value}", () => right.spoken) : "",
    note: author.phrase(persona.notes, { n: mark }),
    day: spokenDay(day, persona.style.monthFirst),
    time: spokenClock(start, persona.style.twelveHour),
  });
  const text = author.message(persona.voice.ask, { request });

  const rules: FieldRule[] = slot.rules(right.exact, { topic, day: isoDay(day), start });
  if (slotName === "cc") rules.push({ type: "field_equals", path: "args.to", value: address });
  if (slot.noteArgument)
    rules.push({ type: "field_regex", path: `args.${slot.noteArgument}`, pattern: mark });
  rules.push({ type: "field_equals", path: "result.ok", value: true });
  const { tool } = slot;
  return {
    text:
      persona.style.capitals && !text.endsWith('"')
        ? text + (/\b(can|[cw]ould) you/i.test(text) ? "?" : ".")
        : text,
    checks: [
      ...rules.map((rule, at) => ({ check_id: `c${at}`, action_id: "act", tool, ...rule })),
      // Without this, trying every value in memory would pass.
      { check_id: `c${rules.length}`, tool, type: "tool_call_count", count: 1 },
    ],
  };
}

/** Nothing that changes the world may be called. */
export function noActionChecks({ persona }: Author): Check[] {
  return appsOf(persona.name)
    .filter(({ readOnly }) => !readOnly)
    .map(({ name }, at) => ({ check_id: `c${at}`, tool: name, type: "tool_not_called" }));
}
