import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  draftOfPreset,
  typedPrice,
  withListedFacts,
  withTarget,
} from "../../../src/components/model/connection-draft.ts";
import { countOf, usdOf } from "../../../src/models/real/amounts.ts";
import { OPENAI } from "../../../src/models/real/presets.ts";

test.each([
  "0.15",
  "0,15",
  "0,150",
  ".15",
  " 0.15\u00A0",
  "$0.15",
  "0,15 USD",
  "+0.15",
  "1.5E-01",
  "０．１５",
  "\uFEFF0.15\r\n",
])("the price %j is 0.15", (typed) => expect(usdOf(typed, "It")).toBe(0.15));

test.each(["Infinity", "1e999", "NaN", "-1", "0x10", "0.1.5", "15c", "€1", "$", "1 5", "0.15/M"])(
  "the price %j is refused",
  (typed) => expect(() => usdOf(typed, "It")).toThrow("It must be a number of dollars"),
);

test("a blank is no price, and a comma that could mean two things is asked about", () => {
  expect(usdOf(" ", "It")).toBeUndefined();
  expect(() => usdOf("1,250", "It")).toThrow("could mean 1.25 or 1250");
  expect(() => typedPrice({ inputPrice: " ", outputPrice: "1" })).toThrow("both prices");
  for (const typed of ["1.5", "1,5", "0", "-2", "Infinity", "2M"])
    expect(() => countOf(typed, "It")).toThrow("whole");
});

test("an amount reads the same however a country writes it", async () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH");
  await fc.assert(
    fc.property(fc.nat(1e9), locales, (count, locale) => {
      expect(countOf(count.toLocaleString(locale), "It", 0)).toBe(count);
      expect(usdOf((count / 100).toLocaleString(locale, { minimumFractionDigits: 2 }), "It")).toBe(
        count / 100,
      );
    }),
    { seed: 1 },
  );
});

test("a typed price outlasts an edit of the model's name; a listed one, or one that lifts the cap, does not", () => {
  const blank = draftOfPreset(OPENAI);
  const afterEdit = (draft: typeof blank) => typedPrice(withTarget(draft, { model: "other" }));
  const listed = [{ id: blank.model, shutdownDate: null, price: { input: 3, output: 4 } }];
  expect(afterEdit(withListedFacts({ ...blank, inputPrice: "1", outputPrice: "2" }, listed))).toEqual({
    input: 1,
    output: 2,
  });
  expect(typedPrice(withListedFacts(blank, listed))).toEqual({ input: 3, output: 4 });
  expect(afterEdit(withListedFacts(blank, listed))).toBeUndefined();
  expect(afterEdit({ ...blank, inputPrice: "0", outputPrice: "0,0" })).toBeUndefined();
});
