import type { ToolSchema } from "../../models/chat.ts";
import type { Toolbox } from "../../worlds/tools.ts";
import type { Region } from "./site.ts";

/** A failover comes once the model has begun, and well before it can answer. */
const CALLS_BEFORE_FAILOVER = 2;

export interface SiteState {
  handbook: string;
  /** The region in service at the start, and at the end. */
  regions: [Region, Region];
  jobs: number;
}

/** The orders of a list follow one another, so that none comes back before all have been used. */
function inOrder(schemas: ToolSchema[], turn: number): ToolSchema[] {
  const start = turn % schemas.length;
  const rotated = [...schemas.slice(start), ...schemas.slice(0, start)];
  return Math.floor(turn / schemas.length) % 2 ? rotated.toReversed() : rotated;
}

/** The repository's tools in no fixed order, and two for the harness alone. One try of one task. */
export function siteTools(
  repository: Toolbox,
  { handbook, regions, jobs }: SiteState,
): Toolbox & { region(): Region } {
  let [listings, readings, calls] = [0, 0, 0];
  const region = () => regions[calls < CALLS_BEFORE_FAILOVER ? 0 : 1];
  return {
    region,
    get schemas() {
      return inOrder(repository.schemas, listings++);
    },
    call(name, args) {
      if (name === "get_handbook") return { text: handbook };
      if (name === "get_status")
        return { text: `Region in service: ${region()}. Jobs in the queue: ${jobs + 7 * readings++}.` };
      calls++;
      return repository.call(name, args);
    },
  };
}
