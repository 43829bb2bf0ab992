import { type Random, seeded } from "../../src/basics/seeded.ts";

const list = (text: string) => text.trim().split(/\s*\|\s*/);

const PARTS =
  list(`Collection | The XML report | The summary | Output capture | Sharding | Shuffling | Retrying |
  The failure cache | The watcher | Fixture clean-up | Mark selection | The hang watchdog | The leak check |
  Snapshot comparison | Plugin loading | The history database | Log recording | Scratch folder removal`);
const FAULTS = list(`crashes | hangs | counts a test twice | leaves a file open | prints a stray blank line |
  loses the test's id | hides the original error | slows to a crawl | exits with the wrong code |
  ignores the settings file | warns about nothing | forgets skipped tests`);
const OCCASIONS =
  list(`a path holds spaces | the terminal is very narrow | a test changes the working folder |
  the project is on a read-only disk | two sessions run at once | a test id holds emoji | the clock goes backwards |
  a module fails to import | the session is interrupted | a fixture raises while cleaning up |
  no tests are collected | output is piped to another program | a folder links to itself |
  a test closes standard output | the suite has tens of thousands of cases | the home folder is missing`);
const PLACES = [
  "",
  "",
  "",
  " on Windows",
  " on macOS",
  " under PyPy",
  " in a container",
  " on network drives",
];
const GAINS = list(`starts sooner | uses less memory | names the file at fault in its errors |
  can be switched off by a plugin | gives the same result on every platform | does less work on a second run |
  explains what it skipped | keeps going after one bad file | respects the project's root`);
const DOC_CHANGES = list(`has a worked example | lists its limits | says what happens on Windows |
  starts with the common case | links to the source | no longer mentions removed options`);

function notes(random: Random, lastIssue: number, isFeatureRelease: boolean): string {
  const part = () => random.pick(PARTS);
  const section = (title: string, count: number, note: () => string) => {
    const lines = [...new Set(Array.from({ length: count }, note))];
    const bullets = lines.map((line) => `- ${line} (#${lastIssue - random.int(0, 24)})\n`);
    return count === 0 ? "" : `${title}\n${"~".repeat(title.length)}\n\n${bullets.join("")}\n`;
  };
  return (
    section(
      "Improved",
      isFeatureRelease ? random.int(4, 8) : 0,
      () => `${part()} now ${random.pick(GAINS)}.`,
    ) +
    section(
      "Fixed",
      random.int(6, 16),
      () =>
        `${part()} no longer ${random.pick(FAULTS)}${random.pick(PLACES)} when ${random.pick(OCCASIONS)}.`,
    ) +
    section(
      "Manual",
      random.int(0, 3),
      () =>
        `The page on ${part().replace(/^./, (first) => first.toLowerCase())} ${random.pick(DOC_CHANGES)}.`,
    )
  );
}

/** Newest first, from 4.7.2 down to 1.0.0. */
function versions(random: Random): string[] {
  const all: string[] = [];
  for (let major = 4; major >= 1; major--)
    for (let minor = major === 4 ? 7 : random.int(7, 9); minor >= 0; minor--)
      for (let patch = all.length === 0 ? 2 : random.int(1, 4); patch >= 0; patch--)
        all.push(`${major}.${minor}.${patch}`);
  return all;
}

/** The changelog, and an announcement for each feature release of the current series. */
export function historyFiles(): [string, string][] {
  const random = seeded("history");
  const day = new Date("2025-09-16");
  const announcements: [string, string][] = [];
  let changelog = "Changelog\n=========\n\nThis history is made up.\n\n.. new releases go here\n\n";
  versions(random).forEach((version, age) => {
    const isFeatureRelease = version.endsWith(".0");
    const body = notes(random, 2139 - age * 15, isFeatureRelease);
    const title = `${version} (${day.toISOString().slice(0, 10)})`;
    changelog += `${title}\n${"-".repeat(title.length)}\n\n${body}`;
    if (isFeatureRelease && version.startsWith("4.")) {
      const heading = `pocket-pytest ${version} is out`;
      const advice = "Suites that ran without notices on the release before need no changes.";
      announcements.push([
        `doc/en/announce/release-${version}.rst`,
        `${heading}\n${"=".repeat(heading.length)}\n\n${advice}\n\n${body}`,
      ]);
    }
    day.setUTCDate(day.getUTCDate() - random.int(6, 30));
  });
  return [["doc/en/changelog.rst", changelog], ...announcements];
}
