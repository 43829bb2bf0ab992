import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withoutZeros, withZeros } from "../../../src/workers/sandbox/sparse.ts";

test("a snapshot comes back whole, from any offset, and its long runs of zeros take no room", () => {
  const stretch = fc.tuple(fc.nat(20_000), fc.uint8Array({ maxLength: 50 }));
  fc.assert(
    fc.property(fc.array(stretch), fc.nat(3), (stretches, offset) => {
      const whole = Buffer.concat(stretches.flatMap(([zeros, bytes]) => [Buffer.alloc(zeros), bytes]));
      const packed = withoutZeros(whole);
      const moved = Buffer.concat([Buffer.alloc(offset), packed]).subarray(offset);
      expect(whole.equals(withZeros(moved))).toBe(true);
      expect(packed.length).toBeLessThanOrEqual(8 + stretches.length * 4100);
    }),
    { seed: 1 },
  );
});
