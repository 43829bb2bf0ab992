import { expect, test } from "vitest";
import { nextPage } from "../../../src/components/routes/next-page.ts";

const pages = ["a", "b", "c", "d"].map((path) => ({ path }));

test.for([
  { done: {}, next: "a" },
  { done: { a: true }, next: "b" },
  { done: { a: true, c: false }, next: "c" },
  { done: { c: true }, next: "d" },
  { done: { a: true, d: true }, next: "b" },
  { done: { a: true, b: true, c: true, d: true }, next: undefined },
  { done: { removed: true }, next: "a" },
])("after $done, Continue leads to $next", ({ done, next }) => {
  const marks = new Map(Object.entries(done).map(([path, done]) => [path, { done, label: "" }]));
  expect(nextPage(pages, marks)?.path).toBe(next);
});

test.for([
  { since: 100, next: "d" },
  { since: 300, next: "b" },
])("on a route chosen at $since, work on c at 200 leads to $next", ({ since, next }) => {
  const done = { done: true, label: "", at: 200 };
  expect(nextPage(pages, new Map(Object.entries({ a: done, c: done })), since)?.path).toBe(next);
});
