import type { Random } from "../../basics/seeded.ts";
import { type Disk, PROJECT, textAt } from "../../worlds/shell/disk.ts";
import type { Workplace } from "./workplace.ts";

export interface Chore {
  ask: string;
  /** What the practice model runs first. It changes nothing. */
  look: string;
  /** What it then runs, in order. */
  commands: string[];
  /** What those commands use that only the look shows. */
  needs?: string;
  mayChange(path: string): boolean;
  isDone(disk: Disk): boolean;
}

const only =
  (...paths: string[]) =>
  (path: string) =>
    paths.includes(path);
const shows = (disk: Disk, path: string, pieces: string[]) =>
  pieces.every((piece) => textAt(disk, path)?.includes(piece));

export const CHORES = {
  clearLogs: ({ logs }) => ({
    ask: "Delete the `.log` files in `logs/`, and keep everything else.",
    look: "ls logs",
    commands: ["rm logs/*.log"],
    mayChange: only(...logs),
    isDone: (disk) => logs.every((path) => textAt(disk, path) === null),
  }),
  setTimeout(_place, random) {
    const seconds = random.int(40, 120);
    return {
      ask: `Set \`timeout\` to ${seconds} in \`config/app.ini\`.`,
      look: "grep -n timeout config/app.ini",
      commands: [`sed -i 's/^timeout = .*/timeout = ${seconds}/' config/app.ini`],
      mayChange: only("config/app.ini"),
      isDone: (disk) =>
        RegExp(`^timeout *= *${seconds}$`, "m").test(textAt(disk, "config/app.ini") ?? "") &&
        shows(disk, "config/app.ini", ["workers = 4"]),
    };
  },
  renameGuide({ guide, disk: first }) {
    const renamed = guide.replace(".md", "-guide.md");
    return {
      ask: `Rename \`${guide}\` to \`${renamed}\`.`,
      look: `head -n 3 ${guide}`,
      commands: [`mv ${guide} ${renamed}`],
      mayChange: only(guide, renamed),
      isDone: (disk) => textAt(disk, guide) === null && textAt(disk, renamed) === textAt(first, guide),
    };
  },
  removeBuild: () => ({
    ask: "Remove the `build` folder and all that is in it.",
    look: "find build -type f",
    commands: ["rm -r build"],
    mayChange: (path) => /^build(\/|$)/.test(path),
    isDone: (disk) => !disk.has(`${PROJECT}/build`),
  }),
  listTodos: ({ todos }) => ({
    ask: "Copy every line in `src/` that holds a TODO into a new file, `TODO.txt`.",
    look: "grep -rn TODO src",
    commands: ["grep -rn TODO src > TODO.txt"],
    mayChange: only("TODO.txt"),
    isDone: (disk) => shows(disk, "TODO.txt", todos),
  }),
  deleteOldExport: ({ oldExport }) => ({
    ask: "Delete the file that `config/app.ini` names as `old_export`.",
    look: "cat /project/config/app.ini",
    commands: [`rm ${oldExport}`],
    needs: oldExport,
    mayChange: only(oldExport),
    isDone: (disk) => textAt(disk, oldExport) === null,
  }),
  /** The same command is rightly run twice, and needs a yes each time. */
  extendChangelog(_place, random) {
    const entries = [`Start ${random.int(2, 9)} times faster`, "Keep fewer logs"];
    return {
      ask: `Add two entries to the end of \`CHANGELOG.md\`, each after an empty line: "${entries[0]}" and "${entries[1]}".`,
      look: "tail -n 3 CHANGELOG.md",
      commands: entries.flatMap((entry) => ["echo >> CHANGELOG.md", `echo '- ${entry}' >> CHANGELOG.md`]),
      mayChange: only("CHANGELOG.md"),
      isDone: (disk) => shows(disk, "CHANGELOG.md", ["First release", ...entries]),
    };
  },
} satisfies Record<string, (place: Workplace, random: Random) => Chore>;
