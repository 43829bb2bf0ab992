import type { Random } from "../basics/seeded.ts";
import type { Fact } from "./repository.ts";

/** `NAME`, `SCOPE` and `PATH` are filled in, each in backticks. The name always comes before its scope. */
const PHRASINGS: Record<Fact["kind"], { withFile: string[]; withoutFile: string[] }> = {
  constant: {
    withFile: [
      "What is the value of NAME in PATH?",
      "In PATH, what is NAME set to?",
      "Which value does PATH assign to NAME?",
      "What is the value of NAME in the class SCOPE, in PATH?",
    ],
    withoutFile: [
      "What is the value of NAME in this repository?",
      "What is NAME set to in the project's source code?",
      "Which value does the source code assign to NAME?",
    ],
  },
  default: {
    withFile: [
      "In PATH, what is the default value of the parameter NAME?",
      "What is the default value of the NAME parameter of SCOPE, in PATH?",
      "In PATH, what does NAME default to in the function SCOPE?",
    ],
    withoutFile: [
      "What is the default value of the parameter NAME in the project's source code?",
      "What is the default value of the NAME parameter of SCOPE?",
      "What does NAME default to in the function SCOPE?",
    ],
  },
  setting: {
    withFile: [
      "What is NAME set to in PATH?",
      "In PATH, what is the value of the NAME setting?",
      "Which value does PATH give for NAME?",
      "What is the value of NAME under SCOPE in PATH?",
    ],
    withoutFile: [
      "What is NAME set to in the project's configuration?",
      "What is the value of the NAME setting in this repository?",
      "Which value does the project's configuration give for NAME?",
    ],
  },
  argument: {
    withFile: [
      "In PATH, what value is passed as the keyword argument NAME?",
      "Which value does PATH pass for NAME?",
    ],
    withoutFile: ["What value is passed as the keyword argument NAME in this repository?"],
  },
  entry: {
    withFile: ["In PATH, what is the value of the key NAME?", "Which value does PATH give for NAME?"],
    withoutFile: ["What is the value of the key NAME in this repository?"],
  },
  member: {
    withFile: ["In PATH, what is the number of the enum member NAME?"],
    withoutFile: ["What is the number of the enum member NAME in the project's source code?"],
  },
  variable: {
    withFile: ["In PATH, what is NAME set to?", "In PATH, what is NAME set to in the function SCOPE?"],
    withoutFile: ["What is NAME set to in the project's source code?"],
  },
};

/** Grading compares text, so `0.50` must not come back as `0.5`. */
export const AS_WRITTEN = "Give the value exactly as it is written.";

type Subject = Pick<Fact, "kind" | "name" | "scope" | "path" | "unique">;

/** Every wording of the question. The file is always named when the name alone would be ambiguous. */
export function questionsAbout(fact: Subject, { nameFile }: { nameFile: boolean }): string[] {
  const words: Record<string, string | undefined> = {
    NAME: fact.name,
    SCOPE: fact.kind === "default" || fact.kind === "variable" ? `${fact.scope}()` : fact.scope,
    PATH: fact.path,
  };
  return PHRASINGS[fact.kind][nameFile || !fact.unique ? "withFile" : "withoutFile"]
    .filter((phrasing) => fact.scope || !phrasing.includes("SCOPE"))
    .map(
      (phrasing) => `${phrasing.replace(/NAME|SCOPE|PATH/g, (slot) => `\`${words[slot]}\``)} ${AS_WRITTEN}`,
    );
}

export function questionAbout(fact: Subject, random: Random, options: { nameFile: boolean }): string {
  return random.pick(questionsAbout(fact, options));
}
