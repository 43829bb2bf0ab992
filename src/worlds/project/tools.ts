import {
  type Arguments,
  checkArguments,
  Miss,
  normalPath,
  quoted,
  textArgument,
} from "../../repo/tool-arguments.ts";
import { repoTools } from "../../repo/tools.ts";
import type { Toolbox } from "../tools.ts";
import type { Project } from "./project.ts";
import { PROJECT_SCHEMAS } from "./schemas.ts";

export const MAX_GREP_LINE = 300;
export const MAX_GREP_CHARACTERS = 8000;
/** Over all of a task's writes, since the trace keeps each of them. */
export const MAX_WRITTEN_CHARACTERS = 10_000_000;
/** All tasks share one pytest, and each hang keeps the others waiting. */
const MAX_HANGS = 3;
const MAX_PATH = 200;

const count = (value: number) => value.toLocaleString("en-US");

export const occurrences = (text: string, piece: string): number => text.split(piece).length - 1;

function cappedGrep(result: string): string {
  const lines = result.split("\n").map((line) => {
    const more = line.length - MAX_GREP_LINE;
    return more > 0 ? `${line.slice(0, MAX_GREP_LINE)} [${count(more)} more characters]` : line;
  });
  let room = MAX_GREP_CHARACTERS;
  const kept = lines.filter((line) => {
    room -= line.length + 1;
    return room >= 0;
  });
  return [...kept, ...(kept.length < lines.length ? ["... more matches not shown"] : [])].join("\n");
}

function pathIn(args: Arguments, fallback?: string): string {
  const path = normalPath(textArgument(args, "path", fallback));
  if (`${path}/`.startsWith("../")) throw new Miss(`${quoted(path)} is outside the project.`);
  if (path.length > MAX_PATH || path.includes("\0"))
    throw new Miss(`${quoted(path)} cannot be a file's name.`);
  return path;
}

const isFolder = ({ files }: Project, path: string) =>
  path === "" || [...files.keys()].some((other) => other.startsWith(`${path}/`));

function refuseFolder(project: Project, path: string): void {
  if (isFolder(project, path)) throw new Miss(`${quoted(path || ".")} is a folder, not a file.`);
}

function load(project: Project, path: string): string {
  refuseFolder(project, path);
  const text = project.files.get(path);
  if (text === undefined) throw new Miss(`no such file: ${quoted(path)}.`);
  return text;
}

function write(project: Project, path: string, content: string): void {
  refuseFolder(project, path);
  const parent = [...project.files.keys()].find((other) => path.startsWith(`${other}/`));
  if (parent) throw new Miss(`${quoted(parent)} is a file, not a folder.`);
  const written = project.history.reduce((sum, { after }) => sum + (after?.length ?? 0), content.length);
  if (written > MAX_WRITTEN_CHARACTERS)
    throw new Miss(`a task may write ${count(MAX_WRITTEN_CHARACTERS)} characters in all.`);
  project.change(path, content);
}

function writeFile(project: Project, args: Arguments): string {
  const path = pathIn(args);
  write(project, path, textArgument(args, "content"));
  return `Wrote ${path}.`;
}

function deleteFile(project: Project, args: Arguments): string {
  const path = pathIn(args);
  load(project, path);
  project.change(path, null);
  return `Deleted ${path}.`;
}

function editFile(project: Project, args: Arguments): string {
  const [path, old, replacement] = [pathIn(args), textArgument(args, "old"), textArgument(args, "new")];
  const text = load(project, path);
  if (old === "") throw new Miss(`"old" is empty. Give the text to replace.`);
  const at = text.indexOf(old);
  if (at < 0) throw new Miss(`"old" is not in ${path}. Read the file again, and copy the text exactly.`);
  if (text.includes(old, at + 1))
    throw new Miss(`"old" occurs more than once in ${path}. Give more of the lines around it.`);
  write(project, path, text.slice(0, at) + replacement + text.slice(at + old.length));
  return `Edited ${path}.`;
}

async function runTests(project: Project, args: Arguments): Promise<string> {
  if (project.hangs >= MAX_HANGS)
    throw new Miss(`the tests have hung ${MAX_HANGS} times in this task, and are not run again.`);
  const { output, exitCode } = await project.test(pathIn(args, ".") || undefined);
  return `${output.trimEnd()}\nexit code: ${exitCode}`;
}

type Tool = (project: Project, args: unknown) => string | Promise<string>;

function tool(name: string, takes: string[], run: (project: Project, args: Arguments) => ReturnType<Tool>) {
  return [name, (project, args) => run(project, checkArguments(name, args, takes))] as [string, Tool];
}

const read = (project: Project, name: string, args: unknown) =>
  repoTools(project.shown).call(name, args).text;

const TOOLS: [string, Tool][] = [
  ["list_dir", (project, args) => read(project, "list_dir", args)],
  ["grep", (project, args) => cappedGrep(read(project, "grep", args))],
  ["read_file", (project, args) => read(project, "read_file", args)],
  tool("load_file", ["path"], (project, args) => load(project, pathIn(args))),
  tool("edit_file", ["path", "old", "new"], editFile),
  tool("write_file", ["path", "content"], writeFile),
  tool("delete_file", ["path"], deleteFile),
  tool("run_tests", ["path"], runTests),
];

export const PROJECT_TOOLS = TOOLS.map(([name]) => name);

export function projectTools(project: Project, without: string[] = []): Toolbox {
  const tools = new Map(TOOLS.filter(([name]) => !without.includes(name)));

  async function answer(name: string, args: unknown): Promise<string> {
    try {
      const run = tools.get(name);
      if (!run)
        throw new Miss(`no tool named ${quoted(name)}. The tools are: ${[...tools.keys()].join(", ")}.`);
      return await run(project, args);
    } catch (error) {
      if (error instanceof Miss) return `ERROR: ${error.message}`;
      throw error;
    }
  }

  return {
    schemas: PROJECT_SCHEMAS.filter((schema) => tools.has(schema.function.name)),
    async call(name, args) {
      const text = await answer(name, args);
      const changes = project.takeChanges();
      return { text, ...(changes.length > 0 && { changes }) };
    },
  };
}
