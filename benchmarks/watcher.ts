/** Runs in the page, where it can press a button the moment there is one, and see a paint. It times no wait. */

export interface Watcher {
  /** Settles once a trace has been painted. */
  traceShown(): Promise<void>;
  /** Presses the button as soon as it exists. Settles once the status line has changed, matches and is painted. */
  press(button: string, status: string, awaited: string): Promise<void>;
  /** The longest main-thread task since the last call, or 0: the browser reports none under 50 ms. */
  longestTask(): number;
}

declare global {
  var watcher: Watcher;
}

export function installWatcher(): void {
  if (window !== top) return;
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => frame().then(() => new Promise<void>((next) => setTimeout(next)));
  const until = (holds: () => unknown) =>
    new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
      if (holds()) resolve();
      else observer.observe(document, { subtree: true, childList: true, characterData: true });
    });
  const longTasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });

  globalThis.watcher = {
    async traceShown() {
      while (!document.querySelector("#panel-results .trace")?.checkVisibility()) await frame();
      await painted();
    },
    async press(button, status, awaited) {
      const said = () => document.querySelector(status)?.textContent ?? "";
      await until(() => document.querySelector(button));
      const before = said();
      document.querySelector<HTMLElement>(button)?.click();
      await until(() => said() !== before);
      await until(() => new RegExp(awaited).test(said()));
      await painted();
    },
    longestTask: () =>
      Math.max(0, ...[...longTasks.splice(0), ...observer.takeRecords()].map(({ duration }) => duration)),
  };
}
