/** Prints what loading one archive costs. It needs a process of its own, started with `--expose-gc`. */
import { loadRepository } from "../src/cli/repository.ts";

export interface LoadCost {
  milliseconds: number;
  peakBytes: number;
  keptBytes: number;
}

async function liveBytes(): Promise<number> {
  globalThis.gc?.();
  // Buffers are released a moment after they are collected.
  await new Promise((resolve) => setTimeout(resolve, 100));
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

// Otherwise the parsers' start-up would count against the small archive, and flatter the ratio.
await loadRepository();

const before = { live: await liveBytes(), resident: process.memoryUsage.rss(), time: performance.now() };
const repository = await loadRepository(process.argv[2]);
const cost: LoadCost = {
  milliseconds: performance.now() - before.time,
  peakBytes: process.resourceUsage().maxRSS * 1024 - before.resident,
  keptBytes: (await liveBytes()) - before.live,
};
console.log(JSON.stringify({ ...cost, files: repository.files.size }));
