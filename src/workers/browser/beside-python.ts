import { interpreters, sandboxParts } from "./interpreters.ts";

/** Python boots on one core while this one loads the rest, whose download would otherwise hold it up. */
export async function loadBesidePython<Loaded extends object>(load: () => Promise<Loaded>) {
  interpreters.spare();
  await sandboxParts();
  const [loaded, { modelFor }, { warmModel }] = await Promise.all([
    load(),
    import("../model-for.ts"),
    import("../warm-model.ts"),
  ]);
  await warmModel();
  return { ...loaded, modelFor };
}
