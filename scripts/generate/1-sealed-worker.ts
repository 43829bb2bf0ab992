import { build } from "esbuild";
import { generate } from "../generated.ts";

// One self-contained script, because the sealed worker can import nothing from the site.
await generate("sealed-worker.js", ["src/workers/{browser,sandbox}/*"], async () => {
  const { outputFiles } = await build({
    entryPoints: ["src/workers/browser/sealed.worker.ts"],
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
});
