/** Keeps a clean interpreter's memory between pages and visits. Cache Storage needs no service worker. */
import { sha256 } from "../../basics/sha256.ts";
import type { KeptSnapshot } from "../sandbox/pool.ts";
import { addressIn, openCache, SNAPSHOTS } from "./cache.ts";

const VERSION = "1";

/**
 * One entry for each `name`, which a snapshot made from anything else replaces.
 * `madeFrom` gives all that the memory depends on.
 */
export function keptSnapshot(name: string, madeFrom: () => unknown): KeptSnapshot {
  const address = addressIn(SNAPSHOTS, name);
  const origin = () => sha256(JSON.stringify([VERSION, madeFrom()]));

  return {
    async read() {
      const saved = await (await openCache(SNAPSHOTS))?.match(address);
      if (!saved || saved.headers.get("made-from") !== (await origin())) return undefined;
      const blob = await saved.blob();
      const bytes = await blob.arrayBuffer();
      if (saved.headers.get("sha256") !== (await sha256(bytes))) return undefined;
      // The form that it came in is the one that this browser's sandbox can read.
      return saved.headers.get("form") === "blob" ? blob : new Uint8Array(bytes);
    },

    async write(snapshot) {
      const cache = await openCache(SNAPSHOTS);
      if (!cache) return;
      const isBlob = snapshot instanceof Blob;
      const headers = {
        "made-from": await origin(),
        sha256: await sha256(isBlob ? await snapshot.arrayBuffer() : snapshot),
        form: isBlob ? "blob" : "bytes",
      };
      await cache.put(address, new Response(snapshot as BodyInit, { headers }));
    },
  };
}
