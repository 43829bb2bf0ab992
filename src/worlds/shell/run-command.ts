/** One command, on a copy of a disk in memory. It has no network and no real file. */
import { Bash, type CommandName, getCommandNames, InMemoryFs } from "just-bash/browser";
import { type Disk, type Entry, HOME, isInProject, PROJECT } from "./disk.ts";
import { LINK_COMMANDS } from "./links.ts";

export interface Ran {
  output: string;
  exitCode: number;
  disk: Disk;
  /** The files outside the project whose content it read, by their real paths. */
  readOutside: string[];
}

/** The shell makes these anew for each command. */
const SYSTEM = /^\/(?:$|(?:bin|usr|dev|proc)(?:\/|$))/;
const READS = new Set<unknown>(["readFile", "readFileBytes", "readFileBuffer", "cp", "link"]);
/** These need zlib or a DOM, which a worker lacks. */
const MISSING = ["gzip", "gunzip", "zcat", "html-to-markdown"];
const COMMANDS = getCommandNames().filter((name) => !MISSING.includes(name)) as CommandName[];
/** A listing that is the same in every run can be cached. */
const MODIFIED = new Date(2020, 0, 15, 12);
const USUAL_MODE = 0o644;
const MAX_BYTES = 1_000_000;
const LIMITS = {
  maxExecutionTimeMs: 5_000,
  maxCommandCount: 2_000,
  maxLoopIterations: 2_000,
  maxOutputSize: MAX_BYTES,
  maxStringLength: MAX_BYTES,
};

async function mounted(disk: Disk): Promise<InMemoryFs> {
  const fs = new InMemoryFs({}, { maxTotalBytes: MAX_BYTES });
  for (const [path, entry] of disk) {
    if (entry.type === "link") await fs.symlink(entry.target, path);
    else if (entry.type === "file") fs.writeFileSync(path, entry.text, "utf8", { mode: entry.mode });
    else fs.mkdirSync(path, { recursive: true });
  }
  for (const [path, { type }] of disk) if (type !== "link") await fs.utimes(path, MODIFIED, MODIFIED);
  return fs;
}

async function entryAt(fs: InMemoryFs, path: string): Promise<Entry> {
  const { isSymbolicLink, isDirectory, mode } = await fs.lstat(path);
  if (isSymbolicLink) return { type: "link", target: await fs.readlink(path) };
  if (isDirectory) return { type: "folder" };
  return { type: "file", text: await fs.readFile(path), ...(mode !== USUAL_MODE && { mode }) };
}

/** Tells `onRead` the real path of each file whose content is taken. */
function watched(fs: InMemoryFs, onRead: (path: string) => void): InMemoryFs {
  return new Proxy(fs, {
    get(target, name) {
      const member = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      if (!READS.has(name)) return member.bind(target);
      return async (path: string, ...rest: unknown[]) => {
        const content = await member.call(target, path, ...rest);
        onRead(await target.realpath(path));
        return content;
      };
    },
  });
}

export async function runCommand(command: string, disk: Disk): Promise<Ran> {
  const fs = await mounted(disk);
  const read = new Set<string>();
  const bash = new Bash({
    fs: watched(fs, (path) => read.add(path)),
    cwd: PROJECT,
    env: { HOME },
    commands: COMMANDS,
    customCommands: LINK_COMMANDS,
    executionLimits: LIMITS,
    sleep: async () => {},
    // It would patch this whole thread's globals while a command runs, and other tasks run meanwhile.
    defenseInDepth: false,
  });
  const { stdout, stderr, exitCode } = await bash
    .exec(command)
    .catch((error: Error) => ({ stdout: "", stderr: `bash: ${error.message}\n`, exitCode: 1 }));
  const after = new Map<string, Entry>();
  for (const path of fs.getAllPaths()) if (!SYSTEM.test(path)) after.set(path, await entryAt(fs, path));
  const readOutside = [...read].filter((path) => !isInProject(path) && !SYSTEM.test(path));
  return { output: stdout + stderr, exitCode, disk: after, readOutside };
}
