import { fileURLToPath } from "node:url";
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import { defineConfig } from "astro/config";
import { BASE_PATH } from "./scripts/base-path.ts";
import { PAGE_CHUNKS, WORKER_CHUNKS } from "./scripts/chunks.ts";
import { release } from "./scripts/release/integration.ts";
import { tokenMerges } from "./scripts/token-merges.ts";

const searchOnDemand = fileURLToPath(new URL("./src/components/course/search-on-demand.ts", import.meta.url));

/**
 * Starlight spaces the items of a loose list with a `:has()` rule under which Chromium restyles the whole page
 * at every keystroke. `theme.css` has a plain rule in its place.
 */
const withoutSlowListRule = {
  postcssPlugin: "without-slow-list-rule",
  Rule: (rule) => void (rule.selector.includes(":has(~ script:last-child)") && rule.remove()),
};

/**
 * WebKit runs a worker's entry a second time when a chunk imports it, and the chunk gets state that nothing has set up.
 * Vite overrules this option in `rolldownOptions`.
 */
const entryExportsNothing = {
  name: "entry-exports-nothing",
  options: (options) => ({ ...options, preserveEntrySignatures: "strict" }),
};

export default defineConfig({
  base: BASE_PATH,
  trailingSlash: "always",
  // The default follows JSX, which drops the space where a line of prose breaks before a tag.
  compressHTML: true,
  devToolbar: { enabled: false },
  integrations: [
    starlight({
      title: "Harness Lab",
      customCss: ["./src/styles/theme.css", "./src/styles/phone.css"],
      expressiveCode: { defaultProps: { wrap: true, hangingIndent: 2 } },
      routeMiddleware: "./src/components/course/route-middleware.ts",
      components: {
        Header: "./src/components/shell/Header.astro",
        Hero: "./src/components/shell/Hero.astro",
        MarkdownContent: "./src/components/shell/MarkdownContent.astro",
        Sidebar: "./src/components/course/Sidebar.astro",
        // Starlight shows this slot in the menu on phones.
        SocialIcons: "./src/components/shell/SiteLinks.astro",
      },
    }),
    mdx(),
    preact(),
    release(),
  ],
  vite: {
    plugins: [tokenMerges],
    worker: {
      format: "es",
      plugins: () => [entryExportsNothing, tokenMerges],
      rolldownOptions: { output: WORKER_CHUNKS },
    },
    environments: { client: { build: { rolldownOptions: { output: PAGE_CHUNKS } } } },
    css: { postcss: { plugins: [withoutSlowListRule] } },
    resolve: { alias: [{ find: /^@pagefind\/default-ui$/, replacement: searchOnDemand }] },
  },
});
