import { type Message, type ToolSchema, textOf } from "../models/chat.ts";

export type MessageChange =
  /** `index` is the message's place in the later request. */
  | { status: "kept" | "added"; message: Message; index: number }
  | { status: "rewritten"; message: Message; index: number; before: Message }
  | { status: "removed"; message: Message; index: null };

export type MessageKey = (message: Message) => string;

/** A message is sent again at every step, and its key is as long as its text. */
function remembered(key: MessageKey): MessageKey {
  const keys = new WeakMap<Message, string>();
  return (message) => {
    if (!keys.has(message)) keys.set(message, key(message));
    return keys.get(message) as string;
  };
}

/** Equal for messages that say the same. Call ids are left out, since they differ between runs. */
export const contentKey = remembered((message) => {
  const calls = (message.tool_calls ?? []).map((call) => [call.function.name, call.function.arguments]);
  return `${message.role}${JSON.stringify(calls)}${textOf(message)}`;
});

const callIds = (message: Message): string =>
  JSON.stringify([message.tool_call_id, ...(message.tool_calls ?? []).map((call) => call.id)]);

/** Equal for the same message of one run. */
export const messageKey = remembered((message) => callIds(message) + contentKey(message));

/** Pairs the messages that are still unpaired and have equal keys, earliest with earliest. */
function pair(before: string[], after: string[], origins: Map<number, number>): void {
  const taken = new Set(origins.values());
  const free = new Map<string, number[]>();
  for (const [index, name] of [...before.entries()].reverse()) {
    if (taken.has(index)) continue;
    if (!free.get(name)?.push(index)) free.set(name, [index]);
  }
  after.forEach((name, index) => {
    const origin = origins.has(index) ? undefined : free.get(name)?.pop();
    if (origin !== undefined) origins.set(index, origin);
  });
}

/**
 * Equal for a message and its rewrite: the same role, and the same call or else the same kept message before it.
 * So a new message at the end is no rewrite of one that left the start.
 */
function slots(
  messages: Message[],
  keptAs: (index: number) => number | undefined,
  byCall: boolean,
): string[] {
  let lastKept = -1;
  return messages.map((message, index) => {
    lastKept = keptAs(index) ?? lastKept;
    const isCall = byCall && (message.tool_call_id || message.tool_calls?.length);
    return message.role + (isCall ? callIds(message) : lastKept);
  });
}

/** Every message of `after` in order, with those that left `before` where they used to stand. */
export function messageChanges(before: Message[], after: Message[], key = messageKey): MessageChange[] {
  const origins = new Map<number, number>();
  pair(before.map(key), after.map(key), origins);
  const [kept, stayed] = [new Set(origins.keys()), new Set(origins.values())];
  const byCall = key === messageKey;
  pair(
    slots(before, (index) => (stayed.has(index) ? index : undefined), byCall),
    slots(after, (index) => origins.get(index), byCall),
    origins,
  );

  const surviving = new Set(origins.values());
  const changes: MessageChange[] = [];
  let passed = 0;
  const passRemoved = (upTo: number) => {
    for (; passed < before.length && (passed < upTo || !surviving.has(passed)); passed++) {
      if (surviving.has(passed)) continue;
      changes.push({ status: "removed", message: before[passed] as Message, index: null });
    }
  };
  after.forEach((message, index) => {
    const origin = origins.get(index);
    passRemoved(origin ?? 0);
    if (origin === passed) passed++;
    if (origin === undefined) changes.push({ status: "added", message, index });
    else if (kept.has(index)) changes.push({ status: "kept", message, index });
    else changes.push({ status: "rewritten", message, index, before: before[origin] as Message });
  });
  passRemoved(before.length);
  return changes;
}

export type SchemaChange =
  | { status: "kept" | "added" | "removed"; schema: ToolSchema }
  | { status: "rewritten"; schema: ToolSchema; before: ToolSchema };

export function schemaChanges(before: ToolSchema[], after: ToolSchema[]): SchemaChange[] {
  const left = new Map(before.map((schema) => [schema.function.name, schema]));
  const offered = after.map((schema): SchemaChange => {
    const earlier = left.get(schema.function.name);
    left.delete(schema.function.name);
    if (!earlier) return { status: "added", schema };
    const same = JSON.stringify(earlier) === JSON.stringify(schema);
    return same ? { status: "kept", schema } : { status: "rewritten", schema, before: earlier };
  });
  return [...offered, ...[...left.values()].map((schema) => ({ status: "removed" as const, schema }))];
}

export function parameterNames({ function: { parameters } }: ToolSchema): string[] {
  const properties = parameters?.properties;
  return properties && typeof properties === "object" ? Object.keys(properties) : [];
}

export const signature = (schema: ToolSchema): string =>
  `${schema.function.name}(${parameterNames(schema).join(", ")})`;
