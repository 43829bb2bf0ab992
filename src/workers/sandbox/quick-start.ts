/** Short cuts through Pyodide's start, which every Run pays for. They rely on its pinned version. */
import type { loadPyodide } from "pyodide";
import type { Snapshot } from "./protocol.ts";
import { unpackInto, wholeLength } from "./sparse.ts";

export const PAGE_BYTES = 2 ** 16;

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
export type CreateModule = NonNullable<Options["createPyodideModule"]>;

/** Emscripten compiles a tiny module around each JavaScript function that C may call. Most are the same. */
export const reusingWrappers =
  (create: CreateModule): CreateModule =>
  (settings) => {
    const { Module } = WebAssembly;
    const compiled = new Map<string, WebAssembly.Module>();
    WebAssembly.Module = new Proxy(Module, {
      construct(_, [bytes]) {
        const key = String(bytes);
        const module = compiled.get(key) ?? new Module(bytes);
        compiled.set(key, module);
        return module;
      },
    });
    return create(settings).finally(() => Object.assign(WebAssembly, { Module }));
  };

/**
 * A snapshot is a header of less than a page, and then the memory. Pyodide gets the header alone, and the rest
 * goes straight to its place: that saves a copy, and Pyodide makes no room for a large one.
 */
export function restoring(snapshot: Snapshot, create: CreateModule): Options {
  const reading = (async () =>
    snapshot instanceof Blob ? new Uint8Array(await snapshot.arrayBuffer()) : snapshot)();
  return {
    _loadSnapshot: reading.then((packed) => {
      const header = new Uint8Array(wholeLength(packed) % PAGE_BYTES);
      unpackInto(header, packed, 0);
      return header;
    }),
    async createPyodideModule(settings) {
      const [packed, module] = await Promise.all([reading, create(settings)]);
      const memory = module as unknown as { HEAPU8: Uint8Array; growMemory(bytes: number): void };
      const start = wholeLength(packed) % PAGE_BYTES;
      const size = wholeLength(packed) - start;
      if (size > memory.HEAPU8.length) memory.growMemory(size);
      // `growMemory` fails in silence, and this view does not.
      unpackInto(new Uint8Array(memory.HEAPU8.buffer, 0, size), packed, start);
      return module;
    },
  };
}
