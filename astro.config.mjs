import { fileURLToPath } from "node:url";
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import { defineConfig } from "astro/config";
import { BASE_PATH } from "./scripts/base-path.ts";
import { release } from "./scripts/release/integration.ts";

const searchOnDemand = fileURLToPath(new URL("./src/components/course/search-on-demand.ts", import.meta.url));

export default defineConfig({
  base: BASE_PATH,
  trailingSlash: "always",
  // The default follows JSX, which drops the space where a line of prose breaks before a tag.
  compressHTML: true,
  devToolbar: { enabled: false },
  integrations: [
    starlight({
      title: "Harness Lab",
      customCss: ["./src/styles/theme.css"],
      routeMiddleware: "./src/components/course/route-middleware.ts",
      components: {
        Head: "./src/components/shell/Head.astro",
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
    worker: { format: "es" },
    resolve: { alias: [{ find: /^@pagefind\/default-ui$/, replacement: searchOnDemand }] },
  },
});
