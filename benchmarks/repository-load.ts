/** Prints what loading one archive costs. It needs a process of its own, started with `--expose-gc`. */
import { loadRepository } from "../src/cli/repository.ts";

export interface LoadCost {
  milliseconds: number;
  peakBytes: number;
  keptBytes: number;
}

async function liveBytes(): Promise<number> {
  // Buffers are released a moment after they are collected, and some free others in turn.
  for (let pass = 0; pass < 4; pass++) {
    globalThis.gc?.();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

// Otherwise the parsers' start-up would count against the small archive, and flatter the ratio.
await loadRepository();
await liveBytes();

const held = new Set<object>();
const before = { resident: process.memoryUsage.rss(), time: performance.now() };
await loadRepository(process.argv[2]).then((repository) => void held.add(repository));
const milliseconds = performance.now() - before.time;
const peakBytes = process.resourceUsage().maxRSS * 1024 - before.resident;

// Measured by letting go: against the start, the code that V8 discards meanwhile would be subtracted.
const whileHeld = await liveBytes();
held.clear();
const cost: LoadCost = { milliseconds, peakBytes, keptBytes: whileHeld - (await liveBytes()) };
console.log(JSON.stringify(cost));
