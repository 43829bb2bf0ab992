/**
 * Starlight fetches its search interface on every page, as soon as the browser is idle, and that alone is
 * more script than a lesson may load. `astro.config.mjs` puts this in its place, to wait for the first search.
 */
export class PagefindUI {
  constructor(options: { element: string }) {
    const container = document.querySelector(options.element);
    const standIn = container?.querySelector<HTMLElement>(".search-stand-in");
    if (!container || !standIn) return;
    const watcher = new IntersectionObserver(async (seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      try {
        // @ts-expect-error: the package has no types.
        const real = await import("@pagefind/default-ui/npm_dist/mjs/ui-core.mjs");
        const value = standIn.querySelector("input")?.value;
        standIn.remove();
        new real.PagefindUI(options);
        const field = container.querySelector("input");
        Object.assign(field ?? {}, { value });
        field?.focus();
        field?.dispatchEvent(new Event("input"));
      } catch {
        container.textContent =
          "The search could not be fetched. Check your connection, and reload the page.";
      }
    });
    watcher.observe(container.closest("dialog") ?? container);
  }
}
