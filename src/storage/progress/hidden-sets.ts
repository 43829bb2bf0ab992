import * as z from "zod/mini";
import { Collection } from "../store/collection.ts";

/** By problem: the seed that Submit draws its tasks with. */
export const hiddenSets = new Collection<number>({ name: "hidden-sets", version: 1, schema: z.int() });
