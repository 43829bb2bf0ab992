import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { BASE_PATH } from "../base-path.ts";
import { generatedHashes, moveToHashedPaths } from "./hash-generated.ts";
import { preloadImports } from "./preload-imports.ts";
import { sealRelease } from "./seal-release.ts";

/** Makes a build into a release that works offline. List it last: it must see the search index. */
export function release(): AstroIntegration {
  let hashes: Record<string, string> = {};
  return {
    name: "release",
    hooks: {
      "astro:config:setup": ({ command, updateConfig }) => {
        if (command !== "build") return;
        hashes = generatedHashes("public/generated");
        updateConfig({ vite: { define: { GENERATED_HASHES: JSON.stringify(hashes) } } });
      },
      "astro:build:done": ({ dir, logger }) => {
        const site = fileURLToPath(dir);
        // Pages load only what `npm run generate` makes of the practice repository.
        rmSync(join(site, "fixtures"), { recursive: true, force: true });
        moveToHashedPaths(join(site, "generated"), hashes);
        preloadImports(site, BASE_PATH);
        const { id, files } = sealRelease(site, BASE_PATH);
        logger.info(`${id}: ${Object.keys(files).length} files`);
      },
    },
  };
}
