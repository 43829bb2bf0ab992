// npm runs `prepare` both to make a package (`npm pack`, an install from git) and after any install in a
// checkout. Only the first needs a build, and only then does npm say where the package came from.
import { spawnSync } from "node:child_process";

const { npm_package_resolved: packaging, ...env } = process.env;

if (packaging) {
  // To stderr, because callers read the tarball's name from stdout.
  const { status } = spawnSync("npm run --no-global build:package", {
    shell: true,
    stdio: ["ignore", 2, 2],
    env: { ...env, npm_config_dry_run: "false", npm_config_json: "false" },
  });
  process.exit(status ?? 1);
}
