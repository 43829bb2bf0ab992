import * as z from "zod/mini";
import { sha256 } from "../../basics/sha256.ts";
import type { ChatRequest, Reply } from "../chat.ts";
import type { Connection } from "./choice.ts";
import { parametersOf } from "./known-models.ts";
import { optionsOf } from "./options.ts";
import type { Records } from "./records.ts";

/** Replies are spread over 256 records by their hash, so 16 MB in all, with no index to keep true. */
export const MAX_BUCKET_CHARACTERS = 64 * 1024;

const entrySchema = z.object({
  hash: z.string(),
  storedAt: z.number(),
  /** Parameters that the server had refused. */
  dropped: z.array(z.string()),
  warnings: z.array(z.string()),
  reply: z.object({
    message: z.looseObject({ role: z.literal("assistant"), content: z.nullable(z.string()) }),
    usage: z.object({
      prompt_tokens: z.number(),
      completion_tokens: z.number(),
      total_tokens: z.number(),
      cached_tokens: z.optional(z.number()),
    }),
    finishReason: z.optional(z.enum(["stop", "tool_calls", "length", "content_filter"])),
    seconds: z.number(),
    estimated: z.optional(z.boolean()),
  }),
});
const bucketSchema = z.object({ version: z.literal(1), entries: z.array(entrySchema) });

export type CachedReply = Omit<z.infer<typeof entrySchema>, "reply"> & { reply: Reply };

export function requestHash(connection: Connection, request: ChatRequest): Promise<string> {
  const key = [
    connection.baseUrl,
    connection.model,
    parametersOf(connection),
    request.messages,
    request.tools,
  ];
  const options = optionsOf(request);
  // Stored replies to requests without options are found under the shorter key.
  return sha256(JSON.stringify(Object.keys(options).length ? [...key, options] : key));
}

export async function findReply(records: Records, hash: string): Promise<CachedReply | undefined> {
  return entriesIn(await records.get(bucketOf(hash))).find((entry) => entry.hash === hash);
}

/** The oldest replies in the bucket make room. */
export function keepReply(records: Records, entry: CachedReply): Promise<void> {
  return records.update(bucketOf(entry.hash), (old) => {
    let size = 0;
    const newestFirst = [entry, ...entriesIn(old).filter(({ hash }) => hash !== entry.hash)];
    const entries = newestFirst.filter((candidate) => {
      const length = JSON.stringify(candidate).length;
      if (size + length > MAX_BUCKET_CHARACTERS) return false;
      size += length;
      return true;
    });
    return { version: 1, entries };
  });
}

export const BUCKET_PREFIX = "replies-";

function bucketOf(hash: string): string {
  return BUCKET_PREFIX + hash.slice(0, 2);
}

function entriesIn(record: unknown): CachedReply[] {
  return bucketSchema.safeParse(record).data?.entries ?? [];
}
