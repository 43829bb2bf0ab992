let asked = false;

/** Asks the browser not to evict the records. Firefox prompts, so this waits until there is work to keep. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}
