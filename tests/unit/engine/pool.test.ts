import { expect, onTestFinished, test, vi } from "vitest";
import { InterpreterPool } from "../../../src/workers/sandbox/pool.ts";

/** Sandboxes that only boot. `restored` holds what each was given, and the first `failures` of them die. */
function poolOf({ failures = 0, keepsSpare = false, bootMs = 1 } = {}) {
  const restored: unknown[] = [];
  const pool = new InterpreterPool(
    async (contents) => {
      const { snapshot } = await contents;
      const count = restored.push(snapshot);
      const first =
        count <= failures
          ? { type: "died", cause: "no memory" }
          : { type: "ready", replays: false, snapshot: snapshot ? undefined : Uint8Array.of(count) };
      let heard = false;
      return {
        send() {},
        end() {},
        listen(listener) {
          if (!heard) setTimeout(listener, bootMs, first);
          heard = true;
        },
      };
    },
    { keepsSpare, loadWheels: async () => ({}) },
  );
  return { pool, restored };
}

function stopClock() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
}

test("interpreters that are asked for during the first boot are restored from its snapshot", async () => {
  const { pool, restored } = poolOf();
  await Promise.all([pool.take(), pool.take(), pool.spare()]);
  expect(restored).toEqual([undefined, Uint8Array.of(1), Uint8Array.of(1)]);
});

test("if the first boot fails, the next one makes the snapshot", async () => {
  const { pool, restored } = poolOf({ failures: 1 });
  const taken = await Promise.allSettled([pool.take(), pool.take(), pool.take()]);
  expect(taken.map(({ status }) => status)).toEqual(["rejected", "fulfilled", "fulfilled"]);
  expect(restored).toEqual([undefined, undefined, Uint8Array.of(2)]);
});

test("after a failure, work that can wait leaves the next boot to Retry", async () => {
  stopClock();
  const { pool, restored } = poolOf({ failures: 1 });
  const early = Promise.allSettled([pool.take(), pool.unhurriedSpare()]);
  await vi.advanceTimersByTimeAsync(5000);
  expect((await early).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(restored).toHaveLength(1);

  const retried = Promise.all([pool.take(), pool.unhurriedSpare()]);
  await vi.advanceTimersByTimeAsync(5000);
  expect((await retried).map(({ alive }) => alive)).toEqual([true, true]);
});

test("a Run pressed as the last one ends boots alone", async () => {
  stopClock();
  const { pool, restored } = poolOf({ keepsSpare: true, bootMs: 500 });
  void pool.take().then((first) => {
    first.close();
    return pool.take();
  });
  await vi.advanceTimersByTimeAsync(1100);
  expect(restored).toHaveLength(2);
});

test("no spare starts beside a short Run, but one does after it, and during a long one", async () => {
  stopClock();
  const { pool, restored } = poolOf({ keepsSpare: true });
  const bootsAfter = async (ms: number) => {
    await vi.advanceTimersByTimeAsync(ms);
    return restored.length;
  };

  const [short, forLinting] = [pool.take(), pool.unhurriedSpare()];
  expect(await bootsAfter(500)).toBe(1);
  (await short).close();
  expect(await bootsAfter(200)).toBe(2);
  expect(await bootsAfter(5000)).toBe(2);

  expect(await pool.take()).toBe(await forLinting);
  expect(await bootsAfter(2000)).toBe(3);
});
