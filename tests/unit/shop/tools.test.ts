import { expect, test } from "vitest";
import { seeded } from "../../../src/basics/seeded.ts";
import { breachOf } from "../../../src/graders/calls-fit-schemas.ts";
import { everythingDone, nothingTwice } from "../../../src/graders/exactly-once.ts";
import { drawCase, recordsOf, type Shape } from "../../../src/problems/support/cases.ts";
import { Shop, totalOf } from "../../../src/worlds/shop/shop.ts";
import { shopTools } from "../../../src/worlds/shop/tools.ts";
import { trustingTools } from "../../../src/worlds/shop/trusting.ts";

function open(shape: Shape = "one", toolsOf = shopTools) {
  const one = drawCase(seeded("shop"), shape);
  const shop = new Shop(recordsOf(one));
  const tools = toolsOf(shop);
  const call = (name: string, args: unknown) => tools.call(name, args).text;
  const grades = () => [nothingTwice(shop, one).passed, everythingDone(shop, one).passed];
  return { one, shop, call, grades, order_id: one.orders[0].order_id };
}

test("a used key gives its first refund again and moves no money, and no key protects nothing", () => {
  const { shop, call, order_id } = open();
  const first = call("refund", { order_id, cents: 100, idempotency_key: "a" });
  expect(call("refund", { order_id, cents: 999, idempotency_key: "a" })).toBe(first);
  for (const idempotency_key of [null, "", ""]) call("refund", { order_id, cents: 100, idempotency_key });
  expect(shop.refunds).toHaveLength(4);
  expect(JSON.parse(call("get_order", { order_id })).refunded_cents).toBe(400);
});

test("a bad call gets an error that names the cause, and changes nothing", () => {
  const { shop, call, order_id } = open();
  const email = { to: "a@example.com", subject: "s", body: "b" };
  const bad: [string, unknown, string][] = [
    ["refund", { order_id }, '"cents"'],
    ["refund", { order_id, cents: -5 }, "-5"],
    ["refund", { order_id, cents: "12.50" }, '"12.50"'],
    ["refund", { order_id: "O-1", cents: 5 }, 'no order "O-1"'],
    ["refund", [], "must be a dict"],
    ["send_email", { ...email, idempotency_key: "k" }, "idempotency_key"],
    ["send_email", { ...email, to: "" }, '"to"'],
    ["constructor", {}, "no tool"],
  ];
  for (const [name, args, cause] of bad) {
    expect(call(name, args)).toMatch(/^ERROR: /);
    expect(call(name, args)).toContain(cause);
  }
  expect([shop.refunds, shop.emails]).toEqual([[], []]);
});

test("the checks count money and emails, and leave out a refund from before the task", () => {
  const { one, call, grades } = open("equalBefore");
  expect(grades()).toEqual([true, false]);
  call("refund", one.refunds[0]);
  call("send_email", { to: one.customer.email.toUpperCase(), subject: "Any", body: "words" });
  expect(grades()).toEqual([true, true]);
  call("send_email", one.emails[0]);
  expect(grades()).toEqual([false, true]);
});

test("a copy of the first email is not the second", () => {
  const { one, call, grades } = open("twoEmails");
  call("refund", one.refunds[0]);
  for (const _ of [1, 2]) call("send_email", one.emails[0]);
  expect(grades()).toEqual([false, false]);
});

test("trusting tools do what problem 22's statement says", () => {
  const { one, shop, call, order_id } = open("one", trustingTools);
  call("refund", { order_id, cents: "12.50" });
  call("refund", { order_id, amount: 1250 });
  expect(shop.refunds.map(({ cents }) => cents)).toEqual([12, totalOf(one.orders[0].items)]);
});

test.each([
  [{ order_id: "O-1", cents: 1, idempotency_key: null }, undefined],
  [{ order_id: "O-1", cents: null }, "missing_argument"],
  [{ order_id: "O-1", cents: true }, "wrong_type"],
  [{ order_id: "O-1", cents: "1" }, "wrong_type"],
  [{ order_id: "O-1", cents: 0 }, "below_minimum"],
  [{ order_id: "O-1", cents: 1, toString: 1 }, "unknown_argument"],
])("a refund with %j breaks its schema by %s", (args, kind) => {
  expect(breachOf({ type: "tool", name: "refund", args, result: "", line: null })?.kind).toBe(kind);
});
