import { seeded } from "../../basics/seeded.ts";
import type { TaskDraw } from "../../engine/task.ts";
import { AS_WRITTEN } from "../../repo/questions.ts";
import { MAX_MATCHES } from "../../repo/tools.ts";
import { BIRDS, COLOURS } from "./invented-names.ts";

const PROFILES_PATH = "deploy/profiles.ini";
export const PROFILE_COUNT = 180;
const KEYS =
  "batch_rows cache_entries idle_seconds log_kilobytes queue_depth retry_delay_ms socket_port upload_limit".split(
    " ",
  );

const PHRASINGS = [
  (key: string, section: string) =>
    `What is \`${key}\` set to in the section \`[${section}]\` of \`${PROFILES_PATH}\`?`,
  (key: string, section: string) =>
    `In \`${PROFILES_PATH}\`, what is the value of \`${key}\` under \`[${section}]\`?`,
  (key: string, section: string) =>
    `Which value does \`${PROFILES_PATH}\` give for \`${key}\` in \`[${section}]\`?`,
];

/** One long file of sections with the same keys, and questions about sections that a search for the key never reaches. */
export function drawProfiles({ seed, hidden }: TaskDraw, count: number) {
  const random = seeded("profiles", seed, hidden);
  // Visible and hidden files have no section in common.
  const colours = COLOURS.filter((_, index) => index % 2 === Number(hidden));
  const names = random.shuffled(colours.flatMap((colour) => BIRDS.map((bird) => `${colour}-${bird}`)));
  const sections = names.slice(0, PROFILE_COUNT).map((name) => ({
    name,
    settings: random.shuffled(KEYS).map((key) => ({ key, value: String(random.int(100, 9999)) })),
  }));
  const text = sections
    .map(
      ({ name, settings }) =>
        `[${name}]\n${settings.map(({ key, value }) => `${key} = ${value}\n`).join("")}`,
    )
    .join("\n");
  const asked = random.shuffled(sections.slice(MAX_MATCHES + 10, -10)).slice(0, count);
  const questions = asked.map(({ name, settings }) => {
    const { key, value } = random.pick(settings);
    return { question: `${random.pick(PHRASINGS)(key, name)} ${AS_WRITTEN}`, expected: value };
  });
  return { file: [PROFILES_PATH, text] as const, questions };
}
