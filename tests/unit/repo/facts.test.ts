import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mineFacts } from "../../../src/repo/facts.ts";
import { questionsAbout } from "../../../src/repo/questions.ts";
import type { Fact } from "../../../src/repo/repository.ts";
import { gradeAnswer, normaliseAnswer } from "../../../src/trace/answer.ts";

const mine = (files: Record<string, string>) => mineFacts(new Map(Object.entries(files)));
const brief = ({ line, scope, name, value }: Fact) => `${line} ${scope ?? "-"} ${name} ${value}`;
const found = (path: string, ...lines: string[]) => mine({ [path]: `${lines.join("\n")}\n` }).map(brief);

describe("Python", () => {
  test("constants and defaults keep their values as written", () => {
    expect(
      found(
        "m.py",
        "LIMIT: Final[int] = 10_000  # why",
        "RATE = -2.50e-3",
        "class Pool:",
        "    LABEL = 'x # y'",
        "    @cached",
        "    async def take(self, *args, wait: float = 0.50,  # seconds",
        '                   tag="x,y", **rest): ...',
      ),
    ).toEqual([
      "1 - LIMIT 10_000",
      "2 - RATE -2.50e-3",
      "4 Pool LABEL x # y",
      "6 Pool.take wait 0.50",
      "7 Pool.take tag x,y",
    ]);
  });

  test.each([
    ["an expression", "SIZE = 4 * 1024"],
    ["a tuple", "SIZE = 4, 5"],
    ["joined strings", 'TEXT = "ab" "cd"'],
    ["an escape", 'TEXT = "ab\\n"'],
    ["an f-string", 'TEXT = f"ab"'],
    ["a docstring", '"""\nSIZE = 45\n"""'],
    ["a comment", "# SIZE = 45"],
    ["a local that is set twice", "def f():\n    SIZE = 45\n    SIZE = 46"],
    ["a conditional value", "if windows:\n    SIZE = 45"],
    ["a later change", "SIZE = 45\nSIZE += 2"],
    ["a later change by any operator", "SIZE = 45\nSIZE //= 2"],
    ["a rival in the same file", "def f(size=45): ...\nf(size=46)"],
    ["a value on the next line", "SIZE = \\\n    45"],
    ["a guessable value", "FLAG = True\nSTART = 0\nCODEC = 'UTF-8'\nEMPTY = ''"],
    ["a value that its name gives away", 'LEFT_SIDE = "left-side"'],
    ["a value that grading would change", 'TEXT = "Done."\nPAD = " x2"\nBOLD = "*ab*"'],
    ["a credential", 'API_KEY = "k-123"\nDB_PASSWORD = "hunter2"'],
  ])("leaves out %s", (_, text) => expect(found("m.py", text)).toEqual([]));
});

describe("spare facts", () => {
  test("are arguments, entries, numbered members and variables", () => {
    expect(
      found(
        "m.py",
        'open_pool(host, retries=7, label="blue", loud=True, value=81, wait=2 * 3)',
        'SIZES = {"small": 12, 3: 45, "large": size, **rest}',
        "class Code(IntEnum):",
        '    GONE = 410, "Gone"',
        "class Pool:",
        '    PAIR = 44, "x"',
        "    def fill(self):",
        "        self.depth: int = 30",
        "        other.width = 31",
      ),
    ).toEqual(["1 - retries 7", "1 - label blue", "2 - small 12", "4 Code GONE 410", "8 fill depth 30"]);
  });

  test("come from sound JSON, as it is written", () => {
    const lines = ["{", '  "ratio": 1.50, "on": true,', '  "deep": [{ "theme": "blue" }]', "}"];
    expect(found("a.json", ...lines)).toEqual(["2 - ratio 1.50", "3 - theme blue"]);
    expect(found("a.json", "{", '// "old": 45', '"ratio": 1.50 }')).toEqual([]);
  });

  test.each([
    ["a credential", 'get(auth="ab12", headers={"Authorization": "ab13", "X-Key": "ab14"})'],
    ["a long line", `get(size=45)  # ${"x".repeat(200)}`],
    ["a name that a search would drown", `${"# size\n".repeat(30)}get(size=45)`],
  ])("leave out %s", (_, text) => expect(found("m.py", text)).toEqual([]));
});

test("TOML: a line inside a multi-line string is not a setting", () => {
  const lines = [
    "top = 12",
    '[tool."a.b"]',
    "lint.width = 1_200 # c",
    'text = """',
    "fake = 33",
    '"""',
    "[[bin]]",
    "exe = 'x86'",
  ];
  expect(found("p.toml", ...lines)).toEqual(["1 - top 12", '3 tool."a.b" lint.width 1_200', "8 bin exe x86"]);
  expect(found("p.toml", "width = 88", "not toml")).toEqual([]);
});

test("INI: a value that goes on, or may hold a comment, is left out", () => {
  const lines = [
    "[env:a]",
    "floor: 3.10",
    "deps = one",
    "",
    "  # c",
    "  inner = 22",
    "wait = 5 ; s",
    "last = a=b",
  ];
  expect(found("tox.ini", ...lines)).toEqual(["2 env:a floor 3.10", "8 env:a last a=b"]);
});

test("YAML: 3.10 stays 3.10, and only one-line values count", () => {
  const lines = [
    "jobs:",
    "  - python: 3.10 # c",
    '    when: "05:40"',
    "    run: |",
    "      fake: 33",
    "    long: one",
    "      two",
    "---",
    "other: 77",
  ];
  expect(found("ci.yml", ...lines)).toEqual(["2 jobs python 3.10", "3 jobs when 05:40", "9 - other 77"]);
});

test("a name is unique unless another line outside doc/ and testing/ gives it a value", () => {
  const unique = (extra: Record<string, string>) =>
    mine({ "a.py": "SIZE = 45\n", ...extra }).map((fact) => fact.unique);
  expect(unique({ "doc/b.py": "SIZE = 46\n", "testing/b.py": "SIZE = 47\n" })).toEqual([true]);
  expect(unique({ "b.py": "if n > SIZE:\n    print(SIZE == 3, MAX_SIZE)\n" })).toEqual([true]);
  expect(unique({ "b.py": "SIZE = 46\n" })).toEqual([false, false]);
  for (const rival of ["a.SIZE = n", '{"SIZE": 3}', "run --size=3", "SIZE:\n  - 3"])
    expect(unique({ "notes.txt": rival }), rival).toEqual([false]);
});

test.each([
  ["m.py", `DEEP = ${"(".repeat(20_000)}`],
  ["m.yml", `deep: ${"[".repeat(20_000)}`],
  ["m.yml", "- ".repeat(20_000)],
  ["m.toml", `deep = ${"[".repeat(20_000)}`],
])("deep nesting in %s costs only that file", (path, text) => {
  expect(mine({ [path]: text, "z.py": "SIZE = 45\n" }).map(brief)).toEqual(["1 - SIZE 45"]);
});

describe("properties", () => {
  const FORMATS: Record<string, { head: string[]; line(name: string, value: string): string }> = {
    "m.py": { head: [], line: (name, value) => `${name} = "${value}"` },
    "d.py": { head: [], line: (name, value) => `def f(a, ${name}='${value}'): pass` },
    "m.toml": { head: ["[s]"], line: (name, value) => `${name} = "${value}"` },
    "m.ini": { head: ["[s]"], line: (name, value) => `${name} = ${value}` },
    "m.yml": { head: ["s:"], line: (name, value) => `  ${name}: "${value}"` },
  };
  const paths = fc.constantFrom(...Object.keys(FORMATS));

  test("every planted value is found, on its line", async () => {
    const planted = fc.record({
      value: fc.stringMatching(/^[a-z<>]{0,5}[2-9][0-9.]{0,3}[0-9]$/),
      gap: fc.nat(2),
    });
    const property = fc.property(paths, fc.array(planted, { maxLength: 8 }), (path, plants) => {
      const lines = [...FORMATS[path].head];
      const expected = plants.map(({ value, gap }, at) => {
        const name = `name_${"abcdefgh"[at]}`;
        lines.push(...Array(gap).fill(`# a comment`), FORMATS[path].line(name, value));
        return { name, value, path, line: lines.length, unique: true };
      });
      expect(mine({ [path]: lines.join("\n") })).toMatchObject(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("whatever a file holds, a fact stands on its line and survives grading", async () => {
    const scrap = fc.string({ unit: fc.constantFrom(..."ab27.*`'\" #:=[\\\n\té"), maxLength: 6 });
    let facts = 0;
    const property = fc.property(paths, fc.array(scrap, { maxLength: 3 }), scrap, (path, values, noise) => {
      const lines = values.map((value, at) => FORMATS[path].line(`key_${"xyz"[at]}`, value));
      const text = [...FORMATS[path].head, ...lines, noise].join("\n");
      for (const { name, value, line } of mine({ [path]: text })) {
        facts++;
        expect(text.split("\n")[line - 1]).toContain(name);
        expect(text.split("\n")[line - 1]).toContain(value);
        expect(normaliseAnswer(value)).toBe(value.toLowerCase());
        expect(gradeAnswer(`\`${value}\`.`, value)).toBe(true);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
    expect(facts).toBeGreaterThan(50);
  });
});

describe("questions", () => {
  const [fact] = mine({ "src/pool.py": "def take(wait=45): ...\n" });

  test("name the file when asked to, or when the name alone is ambiguous", () => {
    const namesFile = (unique: boolean, nameFile: boolean) =>
      new Set(
        questionsAbout({ ...fact, unique }, { nameFile }).map((question) =>
          question.includes("`src/pool.py`"),
        ),
      );
    expect(namesFile(true, false)).toEqual(new Set([false]));
    expect(namesFile(true, true)).toEqual(new Set([true]));
    expect(namesFile(false, false)).toEqual(new Set([true]));
  });

  test("read as a person would write them", () => {
    expect(questionsAbout(fact, { nameFile: false })).toContain(
      "What is the default value of the `wait` parameter of `take()`? Give the value exactly as it is written.",
    );
  });
});
