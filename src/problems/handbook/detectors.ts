import { textOf } from "../../models/chat.ts";
import { placeText } from "../../trace/cache-use.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import { count, percent, quote } from "../../trace/wording.ts";
import { latestRegions } from "./script.ts";
import { ANY_VALUES, ENTRY_POINTER, REGIONS } from "./site.ts";

/** A request that shares less than this with any before it has missed the cache. */
const MOST_OF_IT = 0.5;

const cacheBroken: Detector = ({ steps, failure }) => {
  if (failure?.kind !== "tokens") return undefined;
  for (const { at, number, event, promptTokens } of steps) {
    const { step, shared = 0, difference } = event.cache ?? {};
    if (!difference || shared >= promptTokens * MOST_OF_IT) continue;
    const { after, was, now } = difference;
    const line = (rest: string) => quote(`${after.split(/\n|\. /).at(-1)}${rest.split("\n")[0]}`);
    const cost = `Only ${count(shared, "token")} come before that place, ${percent(shared, promptTokens)} of the request.`;
    if (difference.in === "tools") {
      const message = `The tools of step ${number} are not those of step ${step}, in the same order, and the tools come first, so all that follows is new. Send the same list every time.`;
      return { kind: "tools_changed", title: "The list of tools broke the cache", at, message };
    }
    const place = placeText(difference, event.request);
    const message = `Step ${number} first differs from step ${step} in ${place}: ${line(was)} became ${line(now)}. ${cost} Put what changes after what does not, or leave it out.`;
    return /^\S*\d:\d\d/.test(now)
      ? { kind: "time_in_prefix", title: "The time broke the cache", at, message }
      : { kind: "prefix_changed", title: "A change near the start broke the cache", at, message };
  }
  return undefined;
};

/** The model reached the end of the trail, and lacked the entry or the region. */
const neededTextMissing: Detector = ({ passed, answer, expected, steps, deliveries }) => {
  const last = steps.at(-1);
  const arrived = deliveries.some(({ event }) => event.result.includes(ENTRY_POINTER));
  if (passed || answer === null || !last || !arrived) return undefined;
  const { at, number, event } = last;
  const texts = event.request.messages.filter(({ role }) => role !== "assistant").map(textOf);
  const entries = [...texts.join("\n").matchAll(ANY_VALUES)].map(([, ...values]) => values);
  const region = REGIONS[entries.find((values) => values.includes(expected))?.indexOf(expected) ?? -1];
  if (!region) {
    const message = `The handbook’s entry that this task needs is not in the request of step ${number}. A task may need any part of the handbook. Once it is cached, all of it costs little.`;
    return { kind: "handbook_missing", title: "The handbook was left out", at, message };
  }
  const named = latestRegions(texts);
  if (named.includes(region)) return undefined;
  if (!named[0]) {
    const message = `The request of step ${number} does not say which region is in service, and the value depends on that. Keep the status, but put it where a change costs little.`;
    return { kind: "status_missing", title: "The status was left out", at, message };
  }
  const message = `The last status in the request of step ${number} names ${named[0]}, but by then the service had moved to ${region}. Read the status before each request, and put the newest last.`;
  return { kind: "status_stale", title: "The status was out of date", at, message };
};

export const CACHE_DETECTORS: readonly Detector[] = [cacheBroken, neededTextMissing];
