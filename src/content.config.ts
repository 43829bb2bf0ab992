import { defineCollection } from "astro:content";
import { docsLoader } from "@astrojs/starlight/loaders";
import { docsSchema } from "@astrojs/starlight/schema";
import { glob } from "astro/loaders";
import { z } from "astro/zod";
import { CHAPTER_NAMES } from "./components/course/chapters.ts";

const inProblemFolders = (file: string) =>
  glob({
    base: "./src/content/problems",
    pattern: `*/${file}`,
    generateId: ({ entry }) => entry.slice(0, entry.indexOf("/")),
  });

const inInterview = (folder: string, pattern: string) =>
  glob({ base: `./src/content/interview/${folder}`, pattern });

/** What an interviewer would ask next, and a model answer, in Markdown. */
const followUp = z.object({ question: z.string(), answer: z.string() });

/** The ids of the problems that teach it. */
const revisit = z.array(z.string());

export const collections = {
  docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }),

  /** The body is the statement. It gets the problem's definition as `props.problem`. */
  problems: defineCollection({
    loader: inProblemFolders("statement.mdx"),
    schema: z.object({
      /** Names the fault, not the fix. */
      title: z.string(),
      chapter: z.enum(CHAPTER_NAMES),
      /** One sentence for lists and search results. */
      summary: z.string(),
      /** How this fault shows in a real agent, as its owner would complain of it. For the symptom index. */
      symptoms: z.array(z.string()).min(1).max(3),
      /** The slug of the lesson to read first. */
      lesson: z.string(),
      /** The heading in that lesson that teaches this fault. */
      section: z.string(),
      /** From gentle to plain, in Markdown. */
      hints: z.array(z.string()).length(3),
    }),
  }),

  /** The body explains `solutions/main.py`. */
  explanations: defineCollection({
    loader: inProblemFolders("explanation.mdx"),
    schema: z.object({
      /** The fault and its fix as one would say them in an interview, in Markdown. */
      modelAnswer: z.string(),
      /** What the fix costs, where it breaks, and what a production harness does, in Markdown. */
      followUps: z.array(followUp).length(3),
    }),
  }),

  /** The body is what a stage of Build reveals, by `BRIEF/N`. It gets the stage's problem as `props.problem`. */
  stages: defineCollection({
    loader: inInterview("", "*/[1-9].mdx"),
    schema: z.object({
      title: z.string(),
      revisit,
      followUps: z.array(followUp),
      /** On stage 1: the brief's name, and one sentence about it. */
      brief: z.string().optional(),
      summary: z.string().optional(),
    }),
  }),

  /** The body says what the bug hunt's harness is for. It gets the hunt's problem as `props.problem`. */
  huntBrief: defineCollection({ loader: inInterview("", "hunt/brief.mdx") }),

  /** The body explains one fault of the bug hunt. */
  huntFaults: defineCollection({
    loader: inInterview("hunt/faults", "*.md"),
    schema: z.object({
      title: z.string(),
      /** As a user would report it, in Markdown. */
      symptom: z.string(),
      revisit,
      followUp,
      /** One piece of `hunt/harness.py`, and what the fault puts in its place. */
      clean: z.string(),
      faulty: z.string(),
    }),
  }),
};
