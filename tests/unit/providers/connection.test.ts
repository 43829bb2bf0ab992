import { expect, test } from "vitest";
import { cleanBaseUrl, cleanKey, cleanModelName } from "../../../src/models/real/connection.ts";
import { retirementOf } from "../../../src/models/real/known-models.ts";
import { TEST_KEY } from "../../provider-server/server.ts";

test.each([
  "  sk-abc123 ",
  "sk-abc\r\n123\n",
  "\uFEFFsk-\u200Babc\u00A0123\u200E",
  '"sk-abc123"',
  "Bearer sk-abc123",
  "export OPENAI_API_KEY='sk-abc123'",
])("the key %j is cleaned", (typed) => {
  expect(cleanKey(typed)).toBe("sk-abc123");
});

test("a stray character in a key is named, and the key is not repeated", () => {
  expect(() => cleanKey("sk–abc123")).toThrow(
    /^Character 3 of the key is “–” \(U\+2013\), which no key contains. Copy the key again.$/,
  );
});

test.each([
  " HTTPS://LLM.example/v1/\n",
  "https://llm.example/v1/chat/completions/",
  "https://llm.example:443/v1\u200B",
])("the base URL %j is cleaned", (typed) => expect(cleanBaseUrl(typed)).toBe("https://llm.example/v1"));

test.each([
  "",
  "llm.example/v1",
  "ftp://llm.example",
  "https://me:secret@llm.example",
  "https://llm.example/v1?key=secret",
  TEST_KEY,
])("the base URL %j is refused without being repeated", (typed) =>
  expect(() => cleanBaseUrl(typed)).toThrow(/^The base URL(?!.*(secret|sk-))/),
);

test("a key is not taken for a model's name, which is shown and exported", () => {
  expect(() => cleanModelName(TEST_KEY)).toThrow(/seems to be a key/);
  expect(() => cleanModelName("practice")).toThrow(/simulator/);
});

test("a model's retirement is announced 45 days ahead, and the provider's date wins", () => {
  const on = (day: string, listed?: string | null) =>
    retirementOf("openai/gpt-4o-mini", Date.parse(day), listed);
  expect(on("2026-11-01")).toBeUndefined();
  expect(on("2026-12-25")).toEqual({ date: "2027-01-14", gone: false, replacement: "openai/gpt-6-luna" });
  expect(on("2027-01-15")?.gone).toBe(true);
  expect(on("2027-01-15", null)).toBeUndefined();
  expect(on("2027-01-15", "2027-02-01")).toMatchObject({ date: "2027-02-01", gone: false });
});
