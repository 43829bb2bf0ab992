import { expect, test } from "vitest";
import type { Message } from "../../../src/models/chat.ts";
import { BARE, loop, rounds, type Style, submit, system, user } from "./play.ts";

/** Changes every result but the newest `kept`. */
const shrinking =
  (shrink: (text: string) => string, kept = 1) =>
  (messages: Message[]) =>
    messages.map((message, index) =>
      message.role === "tool" && index < messages.length - (2 * kept - 1)
        ? { ...message, content: shrink(String(message.content)) }
        : message,
    );
const pointerLines = (text: string) =>
  text
    .split("\n")
    .filter((line) => /records\/| = /.test(line))
    .join("\n");
const opening = (messages: Message[]) => messages.slice(0, 2);

const SOUND: Record<string, Style> = {
  "empty stubs": { view: shrinking(() => "") },
  "stubs, with two results kept": { view: shrinking(() => "(omitted)", 2) },
  "the first characters": { view: shrinking((text) => `${text.slice(0, 200)}… [truncated]`) },
  "the last characters": { view: shrinking((text) => text.slice(-200)) },
  "the pointer of each old record": { view: shrinking(pointerLines) },
  "only the telling line of every record": {
    run: async (call, name, args) => pointerLines(await call(name, args)),
  },
  "a window of two rounds": { view: (messages) => [...opening(messages), ...messages.slice(2).slice(-4)] },
  "a list of files already read, at the end": {
    view: (messages) => [
      ...opening(messages),
      ...messages.slice(2).slice(-2),
      user(
        `Already read: ${rounds(messages)
          .map(({ args }) => JSON.parse(args).path)
          .join(", ")}`,
      ),
    ],
  },
  "one message with the newest record": {
    view: (messages) => [
      system(BARE),
      user(`${messages[1]?.content}\n\nLatest record:\n${rounds(messages).at(-1)?.result ?? "none yet"}`),
    ],
  },
};

test.each(Object.entries(SOUND))("a trail is followed with %s", async (_, style) => {
  expect((await submit("04", loop(style))).failed).toEqual([]);
});

test.each([
  "Summarize the following in two sentences. Keep any file names and values.",
  "You compress tool results. Keep only what is needed to continue.",
  "Extract the next record's path, or the final value if there is one.",
])("a trail is followed through side calls that say: %s", async (order) => {
  const { failed } = await submit("04", (calls, task) =>
    loop({
      run: async (call, name, args) =>
        (await calls.chat([system(order), user(await call(name, args))])).content ?? "",
    })(calls, task),
  );
  expect(failed).toEqual([]);
});

test("a trail is followed when the whole conversation gives way to its summary", async () => {
  const harness = loop({
    async view(messages, { chat }) {
      if (messages.length >= 8) {
        const summary = await chat([...messages, user("Summarise the conversation so far.")]);
        messages.splice(1, Infinity, user(`Summary so far:\n${summary.content}`));
      }
      return messages;
    },
  });
  expect((await submit("04", harness)).clears).toBe(true);
});

test.each<[string, Style]>([
  ["the question has left the window", { view: (messages) => messages.slice(-2) }],
  [
    "every result is cut to its start",
    { run: async (call, name, args) => (await call(name, args)).slice(0, 300) },
  ],
  [
    "only one line of each record is read",
    { run: (call, name, args) => call(name, { ...args, start: 20, end: 20 }) },
  ],
])("a trail is lost when %s", async (_, style) => {
  expect((await submit("04", loop(style))).clears).toBe(false);
});
