import * as fc from "fast-check";
import { expect, test } from "vitest";
import { unpackInto, wholeLength, withoutZeros } from "../../../src/workers/sandbox/sparse.ts";

test("a snapshot comes back whole, in two parts and over other bytes, and its long runs of zeros take no room", () => {
  const stretch = fc.tuple(fc.nat(20_000), fc.uint8Array({ maxLength: 50 }));
  fc.assert(
    fc.property(fc.array(stretch), fc.nat(3), fc.nat(), (stretches, offset, cut) => {
      const whole = Buffer.concat(stretches.flatMap(([zeros, bytes]) => [Buffer.alloc(zeros), bytes]));
      const packed = withoutZeros(whole);
      const moved = Buffer.concat([Buffer.alloc(offset), packed]).subarray(offset);
      const [restored, from] = [Buffer.alloc(wholeLength(moved), 1), cut % (whole.length + 1)];
      unpackInto(restored.subarray(0, from), moved, 0);
      unpackInto(restored.subarray(from), moved, from);
      expect(whole.equals(restored)).toBe(true);
      expect(packed.length).toBeLessThanOrEqual(8 + stretches.length * 4100);
    }),
    { seed: 1 },
  );
});
