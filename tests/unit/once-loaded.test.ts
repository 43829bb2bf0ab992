import { expect, test } from "vitest";
import { onceLoaded } from "../../src/basics/once-loaded.ts";

test("callers share a load, and only a failure brings another", async () => {
  let loads = 0;
  const get = onceLoaded(async () => {
    if (++loads === 1) throw new Error("offline");
    return loads;
  });
  const failed = await Promise.allSettled([get(), get()]);
  expect(failed.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect([...(await Promise.all([get(), get()])), await get()]).toEqual([2, 2, 2]);
});
