/**
 * Wheels are megabytes that most pages never need, so the service worker does not save them with the site.
 * The first page that needs a group saves it here, for every later release that has the same files.
 */
import { sha256 } from "../../basics/sha256.ts";
import { MissingWheels, WHEELS, type Wheel, type WheelFiles, type WheelGroup } from "../../engine/wheels.ts";
import { generatedAddress } from "../generated-address.ts";
import { addressIn, openCache } from "./cache.ts";

const CACHE = "wheels";
const ALL = [...new Set(Object.values(WHEELS).flat())];

const keyOf = ({ sha256 }: Wheel) => addressIn(CACHE, sha256);

async function openWheels(): Promise<Cache | undefined> {
  const cache = await openCache(CACHE);
  const current = ALL.map(keyOf);
  for (const saved of (await cache?.keys()) ?? [])
    if (!current.includes(saved.url)) await cache?.delete(saved);
  return cache;
}

async function load(group: WheelGroup, wheel: Wheel, cache?: Cache): Promise<Uint8Array> {
  const saved = await cache?.match(keyOf(wheel));
  if (saved) return new Uint8Array(await saved.arrayBuffer());
  const response = await fetch(generatedAddress(`wheels/${wheel.file}`)).catch(() => undefined);
  if (response?.status === 404) throw new MissingWheels(group);
  const bytes = response?.ok && new Uint8Array(await response.arrayBuffer());
  // A network's sign-in page must not be saved as a wheel.
  if (!bytes || (cache && (await sha256(bytes)) !== wheel.sha256))
    throw new Error(`Could not load ${group}. Check your connection, then try again.`);
  // With storage full, it still works while online.
  await cache?.put(keyOf(wheel), new Response(bytes)).catch(() => {});
  return bytes;
}

export async function loadWheels(group: WheelGroup): Promise<WheelFiles> {
  const cache = await openWheels();
  const entries = WHEELS[group].map(async (wheel) => [wheel.file, await load(group, wheel, cache)]);
  return Object.fromEntries(await Promise.all(entries));
}

/** The groups that would not load without a network. */
export async function unsavedGroups(): Promise<WheelGroup[]> {
  const saved = ((await (await openWheels())?.keys()) ?? []).map(({ url }) => url);
  const groups = Object.keys(WHEELS) as WheelGroup[];
  return groups.filter((group) => WHEELS[group].some((wheel) => !saved.includes(keyOf(wheel))));
}
