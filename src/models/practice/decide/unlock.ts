import { firstUntried, type Intent } from "../intent.ts";
import type { Reading } from "../read/index.ts";
import { callOf } from "../shapes/call.ts";
import { toolsAbout, toolsFor } from "../shapes/tools.ts";
import { stemsOf } from "../text/words.ts";

/** Asks a tool that finds tools, or a router, for one that fits `need`. */
export function unlock(sight: Reading, need: string): Intent | undefined {
  const openers = toolsFor(sight.tools, "unlock");
  const calls = [...toolsAbout(openers, stemsOf(need)), ...openers].map((one) =>
    callOf(one, { subject: need, about: need }),
  );
  return firstUntried(sight, calls, `No tool on offer is for “${need}”, so it asks for one.`);
}
