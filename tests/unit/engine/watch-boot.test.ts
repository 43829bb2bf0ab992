import { expect, onTestFinished, test, vi } from "vitest";
import { BOOT_SECONDS, watchBoot } from "../../../src/workers/browser/watch-boot.ts";

test.each([
  ["stays silent is given up", [], ["died"]],
  ["was ready is left alone", ["ready"], ["ready"]],
])("a sandbox that %s", (_, said, expected) => {
  vi.useFakeTimers();
  const { port1: port, port2: errors } = new MessageChannel();
  onTestFinished(() => {
    vi.useRealTimers();
    port.close();
  });
  const heard: string[] = [];
  const onEnd = vi.fn();
  watchBoot(port, errors, onEnd);
  port.addEventListener("message", ({ data }) => heard.push(data.type));
  for (const type of said) port.dispatchEvent(new MessageEvent("message", { data: { type } }));
  vi.advanceTimersByTime(BOOT_SECONDS * 1000);
  expect(heard).toEqual(expected);
  expect(onEnd).toHaveBeenCalledExactlyOnceWith(said.length > 0);
});
