/** Tables of cases for the miniature's own tests. Each expected value is true of its Python. */
import { type Random, seeded } from "../../src/basics/seeded.ts";

interface Table {
  path: string;
  imports: string;
  parameters: string;
  check: string;
  rows: number;
  row(random: Random): string;
}

const MARKS = ["slow", "network", "database", "flaky", "smoke", "windows", "gpu", "nightly"];
const WORDS =
  "Basket total Empty cart VAT refund Login twice UTF8 name Large order retry 404 page Leap year".split(" ");

function selection(random: Random, marks: string[], depth: number): { text: string; holds: boolean } {
  if (depth === 0) {
    const name = random.pick(MARKS);
    const negated = random.float() < 0.3;
    return { text: negated ? `not ${name}` : name, holds: marks.includes(name) !== negated };
  }
  const left = selection(random, marks, 0);
  const right = selection(random, marks, depth - 1);
  const rest = depth > 1 ? `(${right.text})` : right.text;
  return random.float() < 0.5
    ? { text: `${left.text} and ${rest}`, holds: left.holds && right.holds }
    : { text: `${left.text} or ${rest}`, holds: left.holds || right.holds };
}

function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  if (seconds === 0) return `${milliseconds}ms`;
  if (seconds < 150) return `${seconds}.${Math.floor((milliseconds % 1000) / 100)}s`;
  return `${Math.floor(seconds / 60)}m${String(seconds % 60).padStart(2, "0")}s`;
}

const TABLES: Table[] = [
  {
    path: "testing/test_mark_expression.py",
    imports: "from _pytest.mark.expression import matches",
    parameters: "selection, marks, selected",
    check: "matches(selection, marks.split()) is selected",
    rows: 600,
    row(random) {
      const marks = random.shuffled(MARKS).slice(0, random.int(0, 4));
      const { text, holds } = selection(random, marks, random.int(1, 3));
      return `"${text}", "${marks.join(" ")}", ${holds ? "True" : "False"}`;
    },
  },
  {
    path: "testing/test_slugify.py",
    imports: "from _pytest.pathlib import slugify",
    parameters: "text, slug",
    check: "slugify(text) == slug",
    rows: 400,
    row(random) {
      const words = random.shuffled(WORDS).slice(0, random.int(2, 5));
      const text = words.map((word) => word + random.pick([" ", "_", "::", "/", ", ", "!"])).join("");
      return `"${text}", "${words.join("-").toLowerCase()}"`;
    },
  },
  {
    path: "testing/io/test_units.py",
    imports: "from _pytest._io.units import format_duration",
    parameters: "milliseconds, shown",
    check: "format_duration(milliseconds) == shown",
    rows: 400,
    row(random) {
      const milliseconds = random.int(1, 10 ** random.int(3, 7));
      return `${milliseconds}, "${duration(milliseconds)}"`;
    },
  },
  {
    path: "testing/test_approx.py",
    imports: "from _pytest.python_api import approx",
    parameters: "actual, expected, within, close",
    check: "(actual == approx(expected, within)) is close",
    rows: 400,
    row(random) {
      const expected = random.int(-90_000, 90_000) / 100;
      const within = random.pick([0.5, 0.1, 0.05, 0.01]);
      const share = random.pick([-3, -1.5, -0.6, 0.2, 0.8, 2]);
      return `${(expected + within * share).toFixed(3)}, ${expected}, ${within}, ${Math.abs(share) < 1 ? "True" : "False"}`;
    },
  },
];

export function testTableFiles(): [string, string][] {
  return TABLES.map(({ path, imports, parameters, check, rows, row }) => {
    const random = seeded(path);
    const cases = new Set(Array.from({ length: rows }, () => `    (${row(random)}),`));
    const head = ["import pytest", imports, "", "CASES = ["];
    const test = [
      `@pytest.mark.parametrize("${parameters}", CASES)`,
      `def test_table(${parameters}):`,
      `    assert ${check}`,
    ];
    return [path, [...head, ...cases, "]", "", "", ...test].join("\n")];
  });
}
