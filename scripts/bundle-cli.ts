/** Writes `lib/`: the command line as plain JavaScript for Node 20, laid out like `src/`. */
import { cpSync, globSync, readFileSync, rmSync } from "node:fs";
import { relative, sep } from "node:path";
import { build, type Plugin } from "esbuild";

/** Bundling moves code into shared chunks, but the files that it looks for stay beside its source. */
const keepModuleUrls: Plugin = {
  name: "keep-module-urls",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const inLib = relative("src", path).replaceAll(sep, "/").replace(/\.ts$/, ".js");
      const contents = readFileSync(path, "utf8").replaceAll(
        "import.meta.url",
        `import.meta.resolve("#lib/${inLib}")`,
      );
      return { contents, loader: "ts" };
    });
  },
};

rmSync("lib", { recursive: true, force: true });

await build({
  entryPoints: ["src/cli/main.ts", "src/workers/node/child.ts"],
  outbase: "src",
  outdir: "lib",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  // It finds its WebAssembly beside itself.
  external: ["pyodide"],
  // The CommonJS libraries in the bundle require Node's own modules.
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  inject: ["scripts/node-20-shims.js"],
  plugins: [keepModuleUrls],
  logLevel: "warning",
});

for (const path of globSync("**/*.{py,toml}", { cwd: "src" })) cpSync(`src/${path}`, `lib/${path}`);
