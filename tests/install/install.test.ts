/** Installs the last commit as a user would: outside the checkout, on the system's own Node. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "harness lab "));
const clone = join(scratch, "clone");

// As in a new terminal: without the project's own Node, or the variables of `npm run` and Vitest.
const INHERITED =
  /^(npm_(?!config_)|npm_config_(local_prefix|prefix)|VITEST|NODE_ENV|BASE_URL$|MODE$|DEV$|PROD$|SSR$|TEST$)/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout;
}

async function expectToServe(cwd: string, command: string, ...args: string[]): Promise<void> {
  const server = spawn(command, args, { cwd, env: { ...env, PORT: "0" }, detached: true });
  let output = "";
  const address = await new Promise<string>((found, failed) => {
    server.stderr.on("data", (text) => (output += text));
    server.stdout.on("data", (text) => {
      output += text;
      const printed = output.match(/Harness Lab is at (http:\/\/127\.0\.0\.1:\S+)\n/)?.[1];
      if (printed) found(printed);
    });
    server.on("error", failed).on("exit", () => failed(new Error(output)));
  });
  try {
    expect(await (await fetch(`${address}problems/01/`)).text()).toContain("The tool result goes missing");
    const python = (await (await fetch(`${address}service-worker.js`)).text()).match(
      /generated\/[\w/.]+\.wasm/,
    );
    expect((await fetch(address + python)).headers.get("content-type")).toBe("application/wasm");
  } finally {
    process.kill(-(server.pid as number));
    await once(server, "exit");
  }
}

async function expectInstallToWork(name: string, spec: string): Promise<void> {
  const home = join(scratch, name);
  mkdirSync(home);
  await run(home, "npm", "init", "--yes");
  await run(home, "npm", "install", spec);
  const command = join(home, "node_modules/.bin/harness-lab");
  await expectToServe(home, command);

  // Tasks are drawn from these files, and npm leaves some names out of a package without a word.
  const fixtures = (root: string) => readdirSync(join(root, "public/fixtures"), { recursive: true }).sort();
  expect(fixtures(join(home, "node_modules/harness-lab"))).toEqual(fixtures(clone));

  cpSync(join(clone, "src/content/problems/01/solutions/main.py"), join(home, "harness.py"));
  const submitted = JSON.parse(await run(home, command, "run", "01", "harness.py", "--submit", "--json"));
  expect(submitted).toMatchObject({ problem: "01", total: 20, solved: true });
  await expect(run(home, command, "run", "01")).rejects.toMatchObject({ code: 1, stderr: "" });

  // This needs the bundled packages, and pytest's wheels.
  cpSync(join(clone, "src/content/problems/10/solutions/main.py"), join(home, "harness.py"));
  const fixed = JSON.parse(await run(home, command, "run", "10", "harness.py", "--json"));
  expect(fixed).toMatchObject({ problem: "10", passed: 3 });

  await run(home, command, "bench", "init", "memory");
  expect(existsSync(join(home, "memory/my_harness.py"))).toBe(true);
}

beforeAll(() => run(scratch, "git", "clone", "--quiet", resolve("."), clone));
afterAll(() => rmSync(scratch, { recursive: true, force: true }), 120_000);

test.concurrent("a fresh clone starts with npm start, and its npm pack installs, serves and scores", async () => {
  await expectToServe(clone, "npm", "start");
  const tarball = await run(clone, "npm", "pack", "--silent");
  await expectInstallToWork("from-tarball", join(clone, tarball.trim()));
  expect(await run(clone, "git", "status", "--porcelain")).toBe("");
});

test.concurrent("an install from a git URL serves and scores", async () => {
  await expectInstallToWork("from-git", `git+${pathToFileURL(clone)}`);
});
