import type { Records } from "../../models/real/records.ts";
import { Collection } from "../store/collection.ts";

/** The reply cache and the day's spending. Their own modules check them, for the page and for Node alike. */
export const modelRecords = new Collection<unknown>({
  name: "model",
  version: 1,
  schema: { safeParse: (data) => ({ success: true, data }) },
});

export const storedRecords: Records = {
  get: (name) => modelRecords.get(name),
  update: async (name, change) => void (await modelRecords.update(name, change)),
};
