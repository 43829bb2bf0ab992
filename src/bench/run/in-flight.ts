import type { TaskResult, Trace } from "../../trace/events.ts";
import { datedMessage, nameOf, type Phase } from "../release.ts";
import { inFlightFile, overheadFile, runFile } from "./files.ts";
import type { InFlight } from "./formats.ts";
import { addMeters, meterOf } from "./meter.ts";
import { exclusively } from "./open.ts";
import { asTaskResult } from "./shown.ts";
import type { Changes, RunStore } from "./store.ts";

export interface Unsettled {
  message: string;
  evidence: TaskResult;
}

export function describeInFlight({ interaction, trace }: InFlight): Unsettled {
  const replies = trace.filter(({ type }) => type === "model").length;
  const apps = trace.flatMap((event) => (event.type === "tool" ? event.name : []));
  return {
    message:
      `The last runner stopped with ${nameOf(interaction)} in flight. Model replies so far: ${replies}. ` +
      `Apps called: ${apps.join(", ") || "none"}. None of its memory writes were kept.`,
    evidence: asTaskResult(datedMessage(interaction), interaction.phase, { trace }),
  };
}

/** Adds to the cost of a phase what a trace spent outside any saved interaction. */
export async function chargeOverhead(store: RunStore, phase: Phase, trace: Trace): Promise<Changes> {
  const spent = meterOf(trace, (await runFile.require(store)).model);
  if (spent.steps === 0) return {};
  const before = await overheadFile(phase).read(store);
  return overheadFile(phase).write({ meter: addMeters(before ? [before.meter, spent] : [spent]) });
}

/**
 * Gives up the interaction in flight. Memory is committed only together with a record,
 * so what is stored is already the memory from before it.
 */
export async function abandon(store: RunStore): Promise<InFlight | undefined> {
  const marker = await inFlightFile.read(store);
  if (!marker) return undefined;
  await store.commit({
    ...(await chargeOverhead(store, marker.interaction.phase, marker.trace)),
    ...inFlightFile.remove(),
  });
  return marker;
}

export function settle(store: RunStore): Promise<InFlight | undefined> {
  return exclusively(store, () => abandon(store));
}
