import * as fc from "fast-check";
import { expect, test } from "vitest";
import { RefusedRequest } from "../../../src/models/chat.ts";
import { incoming, KEPT_FIELDS, outgoing } from "../../../src/models/real/wire.ts";
import { promptTokens } from "../../../src/models/request-sizes.ts";
import { checkRequest } from "../../../src/models/rules/request.ts";
import { requestSizes } from "../../../src/models/tokens.ts";
import { refusalOf } from "../../provider-server/refusals.ts";
import { GREP, question } from "./fixture.ts";

const SEEDED = { seed: 5, numRuns: 1500 };
const user = { role: "user", content: "Hi" };
const call = (id: string, args: unknown = "{}") => ({
  id,
  type: "function",
  function: { name: "grep", arguments: args },
});
const asks = (...calls: unknown[]) => ({ role: "assistant", content: null, tool_calls: calls });
const result = (id: string, content: unknown = "ok") => ({ role: "tool", tool_call_id: id, content });
const tool = (fields: object) => ({ type: "function", function: { ...GREP.function, ...fields } });
const taking = (property: unknown) =>
  tool({ parameters: { type: "object", properties: { paths: property } } });

test.each<[unknown, unknown, RegExp]>([
  ["Hi", null, /must be a list of dicts/],
  [[], null, /is empty/],
  [[user, [user]], null, /`messages\[1\]` is a list.*extend/],
  [[{ role: "User", content: "Hi" }], null, /role of `messages\[0\]` is the string "User"/],
  [[user, result("a")], null, /no request before it. Append `resp.message` first/],
  [[user, asks(call("a"), call("b")), result("a"), user], null, /id "b".*before `messages\[3\]`/],
  [[user, asks(call("a"))], null, /before the end of the list/],
  [[user, asks(call("a")), result("b")], null, /no call with that id/],
  [[user, asks(call("a")), result("a"), result("a")], null, /second result/],
  [[user, asks(call("a")), { role: "tool", content: "ok" }], null, /"tool_call_id": call.id/],
  [[user, asks()], null, /empty list/],
  [[user, asks(call("a", {})), result("a")], null, /JSON in a string/],
  [[user, { role: "assistant", content: null }], null, /is None.*whole of `resp.message`/],
  [[user, asks(call("a")), result("a", { ok: true })], null, /is a dict.*json.dumps/],
  [[user], GREP, /must be a list of schemas/],
  [[user], [GREP.function], /`tools\[0\]` must look like/],
  [[user], [tool({ name: "read file" })], /no spaces or dots/],
  [[user], Array(129).fill(GREP), /at most 128/],
  [[user], [tool({ parameters: { type: "string" } })], /must describe an object/],
  [[user], [taking({ type: "array" })], /`parameters.paths` is an array/],
  [[user], [taking({ type: "str" })], /JSON's names/],
  [[{ ...user, extra: JSON.parse(`${"[".repeat(5000)}${"]".repeat(5000)}`) }], null, /nested more than 32/],
])("refusal %#", (messages, tools, explanation) => {
  expect(() => checkRequest(messages, tools)).toThrow(explanation);
});

test("a sound request comes back whole, with results in any order", () => {
  const messages = [
    user,
    { ...asks(call("a"), call("b")), reasoning_details: [1] },
    result("b"),
    result("a"),
  ];
  expect(checkRequest(messages, null)).toEqual({ messages, tools: [] });
});

const id = fc.constantFrom("a", "b", "c");
const exchange = fc.oneof(
  fc.constant([user]),
  fc.constant([{ role: "assistant", content: [{ type: "text", text: "So." }] }]),
  fc
    .uniqueArray(id, { minLength: 1 })
    .map((ids) => [asks(...ids.map((one) => call(one))), ...ids.map((one) => result(one)).reverse()]),
);
const conversation = fc
  .array(exchange, { minLength: 1, maxLength: 4 })
  .map((exchanges) => exchanges.flat() as object[]);
const field = fc.constantFrom("role", "content", "tool_calls", "tool_call_id", "extra");
const value = fc.oneof(
  id,
  fc.constantFrom<unknown>("tool", "assistant", null, [], [call("a")]),
  fc.jsonValue({ maxDepth: 2 }),
);
/** The slips that a harness makes: a message lost, doubled, or with a wrong field. */
const slipped = fc
  .tuple(conversation, fc.nat(), fc.nat(3), field, value)
  .map(([messages, place, slip, name, wrong]) => {
    const at = place % messages.length;
    const message = messages[at];
    return messages.toSpliced(
      at,
      1,
      ...([[message], [], [message, message], [{ ...message, [name]: wrong }]][slip] as object[]),
    );
  });
const someTool = fc.oneof(
  fc.constantFrom(
    GREP,
    taking({ type: "array" }),
    taking({ type: "array", items: { type: "array" } }),
    tool({ parameters: [] }),
  ),
  fc.string({ maxLength: 70 }).map((name) => tool({ name })),
);

function accepts(messages: unknown, tools: unknown): boolean {
  try {
    expect(promptTokens(requestSizes(checkRequest(messages, tools)))).toBeGreaterThan(0);
    return true;
  } catch (error) {
    if (error instanceof RefusedRequest) return false;
    throw error;
  }
}

test("the rules refuse exactly what the independent server refuses", async () => {
  const verdicts = { true: 0, false: 0 };
  await fc.assert(
    fc.property(slipped, fc.array(someTool, { maxLength: 1 }), (messages, tools) => {
      const accepted = accepts(messages, tools);
      verdicts[`${accepted}`]++;
      expect(accepted).toBe(!refusalOf({ messages, ...(tools.length > 0 && { tools }) }));
      if (accepted) expect(refusalOf(outgoing(checkRequest(messages, tools), KEPT_FIELDS))).toBeUndefined();
    }),
    SEEDED,
  );
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(300);
});

test("any JSON is either refused with an explanation or can be counted", async () => {
  const schema = fc.dictionary(
    fc.constantFrom("type", "enum", "items", "properties", "description", "anyOf", "required"),
    fc.jsonValue(),
  );
  await fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), schema, (messages, tools, property) => {
      accepts(messages, tools);
      accepts([user], tools);
      accepts([user], [taking(property)]);
    }),
    SEEDED,
  );
});

test("whatever a provider replies can be appended, answered and sent again", async () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const rawCall = fc.oneof(
    junk,
    fc.record({ id: fc.oneof(id, junk), function: fc.record({ name: junk, arguments: junk }) }),
  );
  const raw = fc.record(
    { content: junk, tool_calls: fc.oneof(junk, fc.array(rawCall)) },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.property(raw, (sent) => {
      const message = incoming([sent], question());
      expect(
        accepts([user, message, ...(message.tool_calls ?? []).map((made) => result(made.id))], null),
      ).toBe(true);
    }),
    SEEDED,
  );
});
