import { existsSync, readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { editSchema } from "../../../src/storage/drafts/drafts.ts";
import { Collection } from "../../../src/storage/store/collection.ts";
import { EXPORTED } from "../../../src/storage/transfer/exported.ts";

const SAMPLES = "tests/formats/records";
const read = (path: string) => JSON.parse(readFileSync(path, "utf8"));

const modules = import.meta.glob<object>("../../../src/storage/**/*.ts", { eager: true });
const collections = new Map(
  Object.values(modules)
    .flatMap(Object.values)
    .filter((value) => value instanceof Collection)
    .map((collection) => [collection.definition.name, collection]),
);

test.each([...collections])("%s has a sample of its present version", (name, { definition }) => {
  expect(existsSync(`${SAMPLES}/${name}.v${definition.version}.json`)).toBe(true);
});

test.each(readdirSync(SAMPLES))("the stored sample %s still opens", (file) => {
  const collection = collections.get(file.replace(/\.v\d+\.json$/, ""));
  const states = Object.values(read(`${SAMPLES}/${file}`)).map((record) => collection?.open(record).state);
  expect(new Set(states)).toEqual(new Set(["sound"]));
});

test("every record in the first release's browser profile opens", () => {
  const { origins } = JSON.parse(String(gunzipSync(readFileSync("tests/formats/release-1/browser.json.gz"))));
  const { records } = origins[0].indexedDB[0].stores[0];
  // Playwright encodes a record that holds bytes in its own way. The browser test opens those.
  const plain = records.filter(({ value }) => value);
  expect(plain.length).toBeGreaterThan(100);
  for (const { key, value } of plain)
    expect(collections.get(key.split("/")[0])?.open(value).state, key).toBe("sound");
});

test("the sample of a journalled edit still opens", () => {
  expect(editSchema.parse(read("tests/formats/edit.v1.json")).key).toBe("problem/01");
});

test("every exported collection can be merged", () => {
  expect(EXPORTED.filter(({ definition }) => !definition.merge)).toEqual([]);
});
