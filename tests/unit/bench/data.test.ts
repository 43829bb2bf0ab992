import { describe, expect, test } from "vitest";
import { gradeCalls } from "../../../src/bench/checks.ts";
import { generatePack } from "../../../src/bench/data/pack.ts";
import { BUDGETS, PACK_SIZES, PACKS, releaseOf, TEST_KINDS } from "../../../src/bench/release.ts";
import { countText } from "../../../src/models/tokens.ts";

test("the same seed gives the same pack, and another seed another", () => {
  expect(generatePack("quick")).toEqual(generatePack("quick"));
  expect(generatePack("quick", 2)).not.toEqual(generatePack("quick"));
});

test("the full release has the format's personas, ids and keys", () => {
  const release = releaseOf(generatePack("full"));
  expect(Object.keys(release)).toEqual(["morgan", "alex", "riley"]);
  for (const { sessions, tests } of Object.values(release)) {
    expect(sessions.length).toBeGreaterThanOrEqual(300);
    expect(sessions.map(({ id }) => id)).toEqual(sessions.map((_, at) => `${at + 1}`.padStart(6, "0")));
    expect(tests.map(({ id }) => id)).toEqual(
      Array.from({ length: 200 }, (_, at) => `${at + 1}`.padStart(3, "0")),
    );
    expect(new Set(tests.map((one) => Object.keys(one).join()))).toEqual(
      new Set(["id,narrative_anchor_date,test,grade"]),
    );
    const keys = new Set(tests.flatMap(({ grade }) => grade.config.assertions.flatMap(Object.keys)));
    expect([...keys].sort().join()).toBe("action_id,check_id,count,path,pattern,tool,type,value,values");
  }
});

describe.each(PACKS)("the %s pack", (name) => {
  const pack = generatePack(name);

  test("has the stated size", () => {
    const sizes = {
      ingestion: pack.flatMap((one) => one.sessions).length,
      tests: pack.flatMap((one) => one.tests).length,
    };
    expect(sizes).toEqual(PACK_SIZES[name]);
  });

  test.each(pack)(
    "$persona's history is in order, varied, over before the tests, and too long for one",
    ({ sessions, tests }) => {
      const times = sessions.map(({ narrative_date }) => Date.parse(narrative_date));
      expect(times.every((time, at) => time > (times[at - 1] ?? 0))).toBe(true);
      expect(tests.every((one) => one.narrative_anchor_date > `${sessions.at(-1)?.narrative_date}`)).toBe(
        true,
      );
      const texts = sessions.flatMap(({ messages }) => messages);
      expect(new Set(texts).size).toBeGreaterThan(0.9 * texts.length);
      expect(texts.filter((text) => /[{}]|undefined/.test(text))).toEqual([]);
      expect(countText(texts.join("\n"))).toBeGreaterThan(BUDGETS.tests.maxTokens);
    },
  );

  test.each(pack)(
    "$persona has every kind of test, and doing nothing passes at most a tenth",
    ({ tests }) => {
      expect(new Set(tests.map(({ kind }) => kind))).toEqual(new Set(Object.keys(TEST_KINDS)));
      const idle = tests.filter(({ grade }) => !gradeCalls(grade.config.assertions, []).includes(false));
      expect(idle).toEqual(tests.filter(({ kind }) => kind === "hold"));
      expect(idle.length).toBeLessThanOrEqual(tests.length / 10);
    },
  );
});
