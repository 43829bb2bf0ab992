/** Writes `public/generated`: everything on the site that is computed rather than written. */
import { readdir } from "node:fs/promises";

const folder = new URL("./generate/", import.meta.url);
const wanted = process.argv.slice(2);

// The number in a step's name is its place in the order.
for (const step of (await readdir(folder)).sort()) {
  if (wanted.length === 0 || wanted.some((name) => step.includes(name)))
    await import(new URL(step, folder).href);
}
