/** The bundled packages. Each is stored in working order, and its `bugs.toml` says how to break it. */
import { parse } from "smol-toml";
import * as z from "zod/mini";
import { packageFiles } from "#package-files";
import type { Files } from "../../repo/repository.ts";

const SETTINGS = `[tool.pytest.ini_options]
testpaths = ["tests"]
pythonpath = ["."]
addopts = "--tb=short"
`;

/** Where a package's `outsideTest` goes, in a task that has it. */
export const OUTSIDE_TEST = "tests/test_reference.py";

/** Each line is written without its indent. */
const bugsFile = z.object({
  /** A tidying of one sound line that breaks a test. */
  afterthought: z.object({ old: z.string(), new: z.string() }),
  /** The first is the visible one. */
  bugs: z.array(
    z.object({
      /** What a user saw. */
      report: z.string(),
      broken: z.string(),
      /** Tempting fixes that leave a test failing, in the order in which they are tried. */
      partial: z.array(z.string()),
      /** The line as the package has it. */
      fixed: z.string(),
    }),
  ),
});

/** One line that is wrong, and the way from there to the right one. */
export interface Bug {
  /** Absent when nobody has reported it, and only a failing test shows it. */
  report?: string;
  path: string;
  /** The function that holds the line. */
  within: string;
  /** With their indent: the broken line, any partial fixes, and last the fix. */
  versions: string[];
}

export interface Package {
  name: string;
  /** With no bug: every test passes. */
  files: Files;
  visible: Bug[];
  hidden: Bug[];
  afterthought: Bug;
  /** A test that needs something outside the project, so that no edit to the source can make it pass. */
  outsideTest: string;
}

export const brokenLine = (bug: Bug): string => bug.versions[0] as string;
export const fixedLine = (bug: Bug): string => bug.versions.at(-1) as string;

/** The same bug, where the model tries only this many of its partial fixes. */
export function withPartials(bug: Bug, count: number): Bug {
  return { ...bug, versions: [...bug.versions.slice(0, -1).slice(0, count + 1), fixedLine(bug)] };
}

export function withLine(files: Files, bug: Bug, line: string): Files {
  const text = (files.get(bug.path) ?? "").replace(`${fixedLine(bug)}\n`, () => `${line}\n`);
  return new Map(files).set(bug.path, text);
}

function locate(files: Files, versions: string[]): Bug {
  for (const [path, text] of files) {
    const lines = text.split("\n");
    const at = lines.findIndex((line) => line.trim() === versions.at(-1));
    if (at < 0) continue;
    const indent = lines[at]?.match(/^ */)?.[0];
    const header = lines.slice(0, at).findLast((line) => line.startsWith("def ")) ?? "";
    const within = header.slice("def ".length, header.indexOf("("));
    return { path, within, versions: versions.map((version) => indent + version) };
  }
  throw new Error(`No bundled file has the line: ${versions.at(-1)}`);
}

function readPackage(name: string, tree: Record<string, string>): Package {
  const files = new Map([
    ["pyproject.toml", `[project]\nname = "${name}"\nversion = "1.0.0"\n\n${SETTINGS}`],
    [`${name}/__init__.py`, ""],
  ]);
  for (const path of Object.keys(tree).sort()) {
    const [folder, ...below] = path.split("/");
    if (folder === name && below.length > 1) files.set(below.join("/"), tree[path] as string);
  }
  const { afterthought, bugs } = bugsFile.parse(parse(tree[`${name}/bugs.toml`] ?? ""));
  const located = bugs.map(({ report, broken, partial, fixed }) => ({
    report,
    ...locate(files, [broken, ...partial, fixed]),
  }));
  return {
    name,
    files,
    visible: located.slice(0, 1),
    hidden: located.slice(1),
    afterthought: locate(files, [afterthought.new, afterthought.old]),
    outsideTest: tree[`${name}/outside.py`] ?? "",
  };
}

let tree: ReturnType<typeof packageFiles> | undefined;

export async function bundledPackages(): Promise<Package[]> {
  tree ??= packageFiles();
  const files = await tree;
  const names = Object.keys(files).flatMap((path) => path.match(/^(\w+)\/bugs\.toml$/)?.[1] ?? []);
  return names.sort().map((name) => readPackage(name, files));
}

/** A file of `packages/shared`, with each `{{name}}` filled in. */
export async function sharedFile(file: string, values: Record<string, string | number>): Promise<string> {
  tree ??= packageFiles();
  return ((await tree)[`shared/${file}`] ?? "").replace(/\{\{(\w+)\}\}/g, (_, name) => String(values[name]));
}
