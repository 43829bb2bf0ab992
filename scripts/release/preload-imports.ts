/** A browser finds a script's imports only once that script has come. Named in the page, all come at once. */
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PAGE_SCRIPT = /<script type="module" src="[^"]*\/_astro\/([^"]+)"/g;
/** As the bundler writes it. An `import()` has a bracket. */
const STATIC_IMPORT = /\b(?:from|import)"\.\/([^"]+\.js)"/g;

const namesIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = ""]) => name);

export function preloadImports(site: string, base: string): void {
  for (const page of globSync("**/*.html", { cwd: site })) {
    const html = readFileSync(join(site, page), "utf8");
    const scripts = new Set(namesIn(html, PAGE_SCRIPT));
    const named = scripts.size;
    for (const script of scripts)
      for (const name of namesIn(readFileSync(join(site, "_astro", script), "utf8"), STATIC_IMPORT))
        scripts.add(name);
    const links = [...scripts]
      .slice(named)
      .map((name) => `<link rel="modulepreload" href="${base}_astro/${name}">`);
    writeFileSync(
      join(site, page),
      html.replace("</head>", () => `${links.join("")}</head>`),
    );
  }
}
