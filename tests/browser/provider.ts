import { type ProviderServer, startProvider } from "../provider-server/server.ts";
import { test as onSite } from "./site.ts";

/** Adds a provider on another origin than the site's. */
export const test = onSite.extend<{ server: ProviderServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startProvider();
    await use(server);
    await server.close();
  },
});
