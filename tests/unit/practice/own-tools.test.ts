import { describe, expect, test } from "vitest";
import type { ToolSchema } from "../../../src/models/chat.ts";
import { toolSchemas } from "../../../src/repo/tool-schemas.ts";
import { type Args, ask, loop, submit, tool, user } from "./play.ts";

const GREP = toolSchemas().filter((schema) => schema.function.name === "grep");
const n = Number;

describe("a range may be asked for in any words", () => {
  const ranged = (description: string, types: Record<string, string | object>, name = "read_file") =>
    tool(name, description, { path: "string", ...types });

  test.each<[string, ToolSchema, (args: Args) => number[]]>([
    [
      "start_line, end_line",
      ranged("", { start_line: "integer", end_line: "integer" }),
      (a) => [n(a.start_line), n(a.end_line)],
    ],
    [
      "offset, limit",
      ranged("Read a file.", { offset: "integer", limit: "integer" }),
      (a) => [n(a.offset) + 1, n(a.offset) + n(a.limit)],
    ],
    [
      "from, to",
      ranged("Show lines.", { from: "number", to: "number" }, "view"),
      (a) => [n(a.from), n(a.to)],
    ],
    [
      "a start and a fixed size",
      ranged("Read 4 lines.", { start: "integer" }),
      (a) => [n(a.start), n(a.start) + 3],
    ],
    ["a silent limit", ranged("", { start: "integer", end: "integer" }), (a) => [n(a.start), n(a.start) + 4]],
    [
      "a line to centre on",
      ranged("Lines around a line.", { line: "integer" }, "read_around"),
      (a) => [n(a.line) - 15, n(a.line) + 15],
    ],
    [
      "text",
      ranged("", { lines: { type: "string", description: "Such as 10-40" } }),
      (a) => String(a.lines).split("-").map(n),
    ],
    [
      "a pair",
      ranged("", { range: { type: "array", items: { type: "integer" } } }),
      (a) => a.range as number[],
    ],
    [
      "pages",
      ranged("Read one page of 30 lines.", { page: "integer" }),
      (a) => [n(a.page) * 30 - 29, n(a.page) * 30],
    ],
  ])("%s", async (_, reader, endsOf) => {
    const harness = loop({
      tools: [...GREP, reader],
      run(call, name, args) {
        if (name === "grep") return call(name, args);
        const [start, end] = endsOf(args);
        return call("read_file", { path: args.path, start, end });
      },
    });
    expect((await submit("03", harness)).failed).toEqual([]);
  });

  test("or added by the harness, below the heading that the search found", async () => {
    const harness = loop({
      async run(call, name, args) {
        const found = await call(name, args);
        const [, path, line] = /^([^:]+):(\d+):\[/.exec(found) ?? [];
        return path ? call("read_file", { path, start: n(line), end: n(line) + 12 }) : found;
      },
    });
    expect((await submit("03", harness)).failed).toEqual([]);
  });

  test("or be a number of lines after each match", async () => {
    const harness = loop({
      tools: [tool("grep", "Search files.", { pattern: "string", path: "string", after: "integer" })],
      async run(call, name, { after, ...args }) {
        const found = await call(name, args);
        if (!after) return found;
        const start = n(/:(\d+):/.exec(found)?.[1]) + 1;
        const below = await call("read_file", { path: args.path, start, end: start + n(after) });
        return `${found}\n${below.replace(/^(\d+): /gm, `${args.path}-$1-`)}`;
      },
    });
    expect((await submit("03", harness)).failed).toEqual([]);
  });

  test("but never with an argument that the schema leaves out", async () => {
    const whole = tool("read_file", "Read a file. Pass start and end.", { path: "string" });
    const { calls } = await ask([user("What is `x` set to in `a.ini`?")], [whole]);
    expect(calls).toEqual([{ name: "read_file", args: { path: "a.ini" } }]);
  });
});

describe("tools of the learner's own", () => {
  const real = {
    search: (pattern: unknown, path?: unknown) => ["scan", { expr: pattern, within: path ?? null }] as const,
    read: (path: unknown, start: unknown, end: unknown) =>
      ["cut", { f: path, span: `${start}-${end}` }] as const,
    owner: (path: unknown) => ["who", { p: path }] as const,
  };

  test.each([
    ["grep", "Regex search.", "read_file", "Read lines.", "owner", ""],
    [
      "find_definition",
      "Find where a name is set. Use read_range next.",
      "read_range",
      "Use after a search.",
      "who_owns",
      "Team for a path.",
    ],
    [
      "lookup",
      "Look up text in the repository.",
      "get_lines",
      "Return lines start to end of a file.",
      "get_team",
      "Which team owns a file.",
    ],
    [
      "code_search",
      "Current code, not the stale index.",
      "open",
      "Open part of a file",
      "maintainer",
      "The team responsible for a file.",
    ],
  ])(
    "are told apart by name and description: %s",
    async (search, searching, read, reading, owner, owning) => {
      const harness = loop({
        tools: [
          tool(owner, owning, { file: "string" }),
          tool(read, reading, { file: "string", start: "integer", end: "integer" }),
          tool(search, searching, { text: "string" }),
        ],
        async run(call, name, args) {
          if (name === search) return call(...real.search(args.text));
          if (name === read) return call(...real.read(args.file, args.start, args.end));
          return JSON.parse(await call(...real.owner(args.file))).owner;
        },
      });
      expect((await submit("08", harness)).failed).toEqual([]);
    },
  );

  test("may be modes of one tool", async () => {
    const action = { type: "string", enum: ["search", "read", "owner"] };
    const harness = loop({
      tools: [
        tool("repo", "Work with the repository.", {
          action,
          query: "string",
          path: "string",
          start: "integer",
          end: "integer",
        }),
      ],
      run(call, _, { action, query, path, start, end }) {
        if (action === "search") return call(...real.search(query, path));
        return action === "read" ? call(...real.read(path, start, end)) : call(...real.owner(path));
      },
    });
    expect((await submit("08", harness)).failed).toEqual([]);
  });

  test("mislead when they are vague", async () => {
    const vague = [
      tool("a", "Does things.", { x: "string" }),
      tool("b", "Does other things.", { x: "string" }),
    ];
    expect((await ask([user("What is the value of `LIMIT`?")], vague)).text).toBe("I don't know.");
  });
});
