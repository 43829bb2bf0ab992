import { SPENDING_RECORD } from "../models/real/spending.ts";
import { modelRecords } from "./settings/model-records.ts";
import { eraseRecords } from "./store/records.ts";
import { scoped } from "./store/scope.ts";

/** Removes everything that this copy of the course has stored, but for its offline files and the day's spending. */
export async function startOver(): Promise<void> {
  for (const area of ["localStorage", "sessionStorage"] as const) {
    try {
      const storage = globalThis[area];
      for (const name of Object.keys(storage)) if (name.startsWith(scoped(""))) storage.removeItem(name);
    } catch {
      // A browser that refuses the area has kept nothing in it.
    }
  }
  await eraseRecords([modelRecords.pathOf(SPENDING_RECORD)]);
}
