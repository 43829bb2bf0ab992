/** Runs in the page, so that no figure includes the time to drive the browser. */

export interface Stopwatch {
  /** When the trace was first painted, in milliseconds since the page was opened. */
  traceShown: Promise<number>;
  /** Presses the button as soon as it exists, and waits for the status line to match. */
  press(label: string, awaited: string): Promise<{ began: number; ended: number }>;
  /** Main-thread tasks over 50 ms: the browser reports no shorter ones. */
  longTasks: { startTime: number; duration: number }[];
}

declare global {
  var stopwatch: Stopwatch;
}

export function installStopwatch(): void {
  if (window !== top) return;
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => frame().then(() => new Promise((next) => setTimeout(next)));
  const status = () => document.querySelector(".action-bar > [role=status]")?.textContent ?? "";
  const button = (label: string) =>
    [...document.querySelectorAll<HTMLElement>(".action-bar button")].find(
      (it) => it.textContent.trim() === label,
    );
  const until = (holds: () => unknown) =>
    new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
      if (holds()) resolve();
      else observer.observe(document, { subtree: true, childList: true, characterData: true });
    });

  globalThis.stopwatch = {
    longTasks: [],
    traceShown: (async () => {
      while (!document.querySelector("#panel-results .trace")?.checkVisibility()) await frame();
      await painted();
      return performance.now();
    })(),
    async press(label, awaited) {
      await until(() => button(label) && document.readyState !== "loading");
      const [began, before] = [performance.now(), status()];
      button(label)?.click();
      await until(() => status() !== before);
      await until(() => new RegExp(awaited).test(status()));
      await painted();
      return { began, ended: performance.now() };
    },
  };
  new PerformanceObserver((list) => stopwatch.longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
}
