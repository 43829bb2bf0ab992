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
      followUps: z.array(z.object({ question: z.string(), answer: z.string() })).length(3),
    }),
  }),
};
