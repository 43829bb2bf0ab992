/** just-bash has no `realpath`, and its `readlink` and `ls -l` tell little of links. A harness may rely on all three. */
import { type Command, defineCommand, type ResolvedCommandContext } from "just-bash/browser";

const isOption = (arg: string) => arg.startsWith("-");

/** Where a path leads, even if its last parts do not exist. */
async function destination(path: string, context: ResolvedCommandContext): Promise<string> {
  const { fs, cwd } = context;
  const whole = fs.resolvePath(cwd, path);
  if (whole === "/") return whole;
  return fs
    .realpath(whole)
    .catch(async () =>
      fs.resolvePath(await destination(`${whole}/..`, context), whole.slice(whole.lastIndexOf("/") + 1)),
    );
}

const realpath = defineCommand("realpath", async (args, context) => {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const options = args.slice(0, end).filter(isOption);
  const paths = [...args.slice(0, end).filter((arg) => !isOption(arg)), ...args.slice(end + 1)];
  const unknown = options.find((option) => !/^-[efmqP]+$|^--canonicalize/.test(option));
  if (unknown || paths.length === 0)
    return { stdout: "", stderr: "usage: realpath [-e | -m] PATH...\n", exitCode: 1 };
  const mustExist = options.some((option) => /^-\w*e|existing$/.test(option));
  let [stdout, stderr] = ["", ""];
  for (const path of paths) {
    const found = await destination(path, context);
    if (!mustExist || (await context.fs.exists(found))) stdout += `${found}\n`;
    else stderr += `realpath: ${path}: No such file or directory\n`;
  }
  return { stdout, stderr, exitCode: stderr ? 1 : 0 };
});

const readlink = defineCommand("readlink", async (args, context) =>
  args.some((arg) => /^-\w*[efm]|^--canonicalize/.test(arg)) || !context.origCommand
    ? realpath.execute(args, context)
    : context.origCommand(args),
);

const LONG_ROW = /^[-d]([-rwx]{9} .*? \d{4} |[-rwx]{9} .*? \d\d:\d\d )(.+)$/;

const ls = defineCommand("ls", async (args, { origCommand, fs, cwd }) => {
  const listed = (await origCommand?.(args)) ?? { stdout: "", stderr: "", exitCode: 127 };
  const named = args.filter((arg) => !isOption(arg));
  let folder = named.length === 1 ? named[0] : ".";
  const rows: string[] = [];
  for (const row of listed.stdout.split("\n")) {
    const [, columns, name] = LONG_ROW.exec(row) ?? [];
    if (!name && row.endsWith(":")) folder = row.slice(0, -1);
    const path = name && fs.resolvePath(cwd, named.includes(name) ? name : `${folder}/${name}`);
    const target = path && (await fs.readlink(path).catch(() => undefined));
    rows.push(target ? `l${columns}${name} -> ${target}` : row);
  }
  return { ...listed, stdout: rows.join("\n") };
});

export const LINK_COMMANDS: Command[] = [realpath, readlink, ls];
