/** A hash of each entry of `public/generated`. Only a build defines it. */
declare const GENERATED_HASHES: Record<string, string> | undefined;

/** `pyodide/pyodide.mjs` becomes `pyodide/HASH/pyodide.mjs`, and `facts.json` becomes `HASH/facts.json`. */
export function hashedPath(path: string, hashes: Record<string, string>): string {
  const [entry = "", ...rest] = path.split("/");
  const hash = hashes[entry];
  if (!hash) return path;
  return (rest.length > 0 ? [entry, hash, ...rest] : [hash, entry]).join("/");
}

/**
 * The address of a file of `public/generated`. A build puts a hash of the content in it, so that no cache
 * and no later deploy can hand this code a file from another release.
 */
export function generatedAddress(path: string): string {
  const hashes = typeof GENERATED_HASHES === "undefined" ? {} : GENERATED_HASHES;
  return `${import.meta.env.BASE_URL}generated/${hashedPath(path, hashes)}`;
}
