import type { ModelEvent, TaskResult, TraceEvent } from "./events.ts";
import { entry, ListPacker, type SharedList, unpackLists } from "./shared-lists.ts";

type Fields = Record<string, unknown>;

/**
 * A result that holds each message once, so that it grows with the conversation and not with its square. In its
 * events, `{list: N}` stands for an entry of `lists`, and a reply's message is the number of an entry of `items`.
 */
export interface PackedTask extends Omit<TaskResult, "trace"> {
  items: unknown[];
  lists: SharedList[];
  trace: Fields[];
}

const mapValues = (fields: object, change: (value: unknown) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, change(value)]));

/** An event of any type, as far as packing is concerned. */
type Repeating = Partial<Pick<ModelEvent, "request" | "sizes" | "sent" | "reply">>;

/** Changes the parts of a request's event that repeat from step to step. */
function converted(
  event: object,
  field: (value: unknown) => unknown,
  message: (value: unknown) => unknown,
): Fields {
  const { request, sizes, sent, reply } = event as Repeating;
  if (!request || !sizes) return { ...event };
  return {
    ...event,
    request: mapValues(request, field),
    sizes: mapValues(sizes, field),
    ...(sent && { sent: { ...sent, body: mapValues(sent.body, field) } }),
    ...(reply && { reply: { ...reply, message: message(reply.message) } }),
  };
}

const isReference = (value: unknown): value is { list: number } | { value: unknown } =>
  typeof value === "object" && value !== null;

export function packTask({ trace, ...task }: TaskResult): PackedTask {
  const packer = new ListPacker();
  // Any other object is wrapped, so that nothing a program posted can be taken for a reference.
  const field = (value: unknown) =>
    Array.isArray(value) ? { list: packer.list(value) } : isReference(value) ? { value } : value;
  const packed = trace.map((event) => converted(event, field, (message) => packer.item(message)));
  return { ...task, trace: packed, items: packer.items, lists: packer.lists };
}

export function unpackTask({ items, lists: packed, trace, ...task }: PackedTask): TaskResult {
  const lists = unpackLists(items, packed);
  const field = (value: unknown) => {
    if (!isReference(value)) return value;
    return "list" in value ? entry(lists, value.list) : value.value;
  };
  const events: object[] = trace.map((event) =>
    converted(event, field, (number) => entry(items, number as number)),
  );
  return { ...task, trace: events as TraceEvent[] };
}
