import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { createTar } from "nanotar";
import { afterAll, describe, expect, test } from "vitest";
import { loadRepository } from "../../../src/cli/repository.ts";
import { assembleRepository } from "../../../src/repo/assemble.ts";
import { archiveEntries } from "../../../src/repo/unpacking/archive.ts";
import { readEntries } from "../../../src/repo/unpacking/entries.ts";
import { MAX_BYTES, MAX_FILES, RefusedRepository } from "../../../src/repo/unpacking/limits.ts";

type Tree = Record<string, string | Uint8Array>;

const bytesOf = (tree: Tree) =>
  Object.entries(tree).map(([name, data]) => ({ name, data: Buffer.from(data) }));
const zip = (tree: Tree, level: 0 | 6 = 6) =>
  Buffer.from(zipSync(Object.fromEntries(bytesOf(tree).map(({ name, data }) => [name, data])), { level }));
const tar = (tree: Tree) => Buffer.concat([createTar(bytesOf(tree)), Buffer.alloc(1024)]);
const tarGz = (tree: Tree) => gzipSync(tar(tree));
const open = async (archive: Uint8Array) =>
  assembleRepository("a.zip", await archiveEntries(new Blob([archive])));
const filesIn = async (archive: Uint8Array) => Object.fromEntries((await open(archive)).files);

const PROJECT = { "setup.cfg": "[lint]\nwidth = 97\n", "src/kettle.py": "BOIL_SECONDS = 95\n" };
const under = (top: string, tree: Tree) =>
  Object.fromEntries(Object.entries(tree).map(([path, data]) => [top + path, data]));

const scratch = mkdtempSync(join(tmpdir(), "archives-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function onDisk(name: string, tree: Tree): string {
  for (const [path, data] of Object.entries(tree)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), data);
  }
  return join(scratch, name);
}

const CLUTTER = {
  ".git/config": "[core]\nsize = 44\n",
  ".env": "KEY=abc\n",
  "src/._kettle.py": "x",
  "web/node_modules/a/b.yml": "size: 45\n",
  "my-env/pyvenv.cfg": "home = /usr\n",
  "my-env/bin/tool.py": "SIZE = 46\n",
  "logo.png": new Uint8Array([137, 80, 0, 1]),
};

describe.each([
  ["zip", zip],
  ["tar.gz", tarGz],
])("a %s", (_, pack) => {
  test("loses one top folder, clutter, binaries and paths that escape", async () => {
    const strays = {
      "__MACOSX/top/x.py": "x",
      "../up.py": "x",
      "top/../../up.py": "x",
      "/etc/a": "x",
      "C:\\a.py": "x",
    };
    expect(await filesIn(pack({ ...under("./top/", { ...PROJECT, ...CLUTTER }), ...strays }))).toEqual(
      PROJECT,
    );
  });

  test("saved on Windows is the same repository", async () => {
    const saved = Object.entries(PROJECT).map(([path, text]) => [
      path.replace("/", "\\"),
      `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    ]);
    const plain = await open(pack(PROJECT));
    expect(plain.facts).toHaveLength(2);
    expect(await open(pack(Object.fromEntries(saved)))).toEqual(plain);
    expect((await open(pack({ ...PROJECT, "setup.cfg": "[lint]\nwidth = 98\n" }))).id).not.toBe(plain.id);
  });

  test("with no text is refused", async () => {
    await expect(open(pack({}))).rejects.toThrow("no text files");
    await expect(open(pack(under("top/", CLUTTER)))).rejects.toThrow("no text files");
  });

  test("gives back any tree of text files", async () => {
    const path = fc.stringMatching(/^([a-cé ]{1,3}\/){0,3}[d-f]{1,3}\.txt$/);
    const text = fc.string({ unit: fc.constantFrom(..."a \né😀"), maxLength: 1100, size: "max" });
    const property = fc.property(fc.dictionary(path, text, { minKeys: 1, maxKeys: 6 }), async (tree) => {
      expect(await filesIn(pack(under("top/", tree)))).toEqual({ ...tree });
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("cut anywhere is refused", async () => {
    const whole = pack(PROJECT);
    for (let length = 4; length < whole.length; length++)
      await expect(open(whole.subarray(0, length))).rejects.toThrow("cut short or damaged");
  });

  test("with any byte changed is refused, or gives only true text", async () => {
    const whole = pack(PROJECT);
    const property = fc.property(
      fc.nat(whole.length - 1),
      fc.integer({ min: 1, max: 255 }),
      async (at, flip) => {
        const result = await filesIn(whole.map((byte, index) => (index === at ? byte ^ flip : byte))).catch(
          (error) => error,
        );
        if (result instanceof Error) expect(result).toBeInstanceOf(RefusedRepository);
        else expect(Object.values(PROJECT)).toEqual(expect.arrayContaining(Object.values(result)));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("with too many files is refused", async () => {
    const tree = Object.fromEntries(Array.from({ length: MAX_FILES + 1 }, (_, at) => [`f${at}`, ""]));
    await expect(open(pack === zip ? zip(tree, 0) : pack(tree))).rejects.toThrow("more than 20,000 files");
  });
});

describe("limits", () => {
  test("sizes are added up before anything is read", async () => {
    let reads = 0;
    const entry = (path: string, size: number) => ({ path, size, read: () => Buffer.from(String(++reads)) });
    await expect(readEntries([entry("a", MAX_BYTES), entry("b", 1)])).rejects.toThrow("more than 100 MB");
    expect(reads).toBe(0);
    expect((await readEntries([entry("a", MAX_BYTES), entry(".git/b", 1)])).size).toBe(1);
  });

  test("a zip that understates a size is refused", async () => {
    const bomb = zip({ "a.txt": "a".repeat(5_000_000) });
    bomb.writeUInt32LE(10, bomb.lastIndexOf("PK\x01\x02") + 24);
    await expect(open(bomb)).rejects.toThrow("damaged");
  });

  test("a tar is refused at the header of a file that is too large", async () => {
    const header = tar({ ".git/pack": new Uint8Array(MAX_BYTES + 1) }).subarray(0, 512);
    await expect(open(gzipSync(header))).rejects.toThrow("more than 100 MB");
  });

  test("endless padding after a tar is refused", async () => {
    await expect(open(gzipSync(Buffer.alloc(2 * MAX_BYTES), { level: 1 }))).rejects.toThrow(
      "more than 100 MB",
    );
  });

  test("a folder that is too large is refused", async () => {
    const folder = onDisk("large", PROJECT);
    truncateSync(join(folder, "setup.cfg"), MAX_BYTES + 1);
    await expect(loadRepository(folder)).rejects.toThrow("more than 100 MB");
  });
});

test.each([
  ["an empty file", Buffer.alloc(0), "is empty"],
  ["a web page", Buffer.from("<!doctype html>"), "not a .zip or a .tar.gz"],
  ["a gzipped text", gzipSync("hello ".repeat(200)), "no tar archive inside"],
  ["a tar cut between two files", tar(PROJECT).subarray(0, 1024), "cut short"],
])("%s is refused with the cause", (_, bytes, cause) => expect(open(bytes)).rejects.toThrow(cause));

test.each([
  ["a password", 8, 1],
  ["kind of compression", 10, 12],
])("a zip with %s says so", async (cause, field, value) => {
  const archive = zip(PROJECT);
  archive.writeUInt16LE(value, archive.lastIndexOf("PK\x01\x02") + field);
  await expect(open(archive)).rejects.toThrow(cause);
});

test("a link in a zip is skipped", async () => {
  const link = [Buffer.from("/etc/hosts"), { os: 3, attrs: 0o120777 << 16 }];
  expect(await filesIn(zipSync({ "a.txt": Buffer.from("a"), link }))).toEqual({ "a.txt": "a" });
});

test.each([1, 100_000])(
  "a tar.gz padded with zeros, as macOS writes to a pipe, is read (%i)",
  async (size) => {
    const tree = { ...PROJECT, "a.txt": "a".repeat(size) };
    expect(await filesIn(Buffer.concat([tarGz(tree), Buffer.alloc(9000)]))).toEqual(tree);
  },
);

test("a folder, and tar's own archives of it, are one repository", async () => {
  const tree = { ...PROJECT, [`${"long-name/".repeat(12)}café.txt`]: "deep\n" };
  const folder = onDisk("kettle", { ...tree, ...CLUTTER });
  symlinkSync(join(folder, "setup.cfg"), join(folder, "link.cfg"));
  symlinkSync(folder, join(folder, "loop"));
  const repository = await loadRepository(folder);
  expect(Object.fromEntries(repository.files)).toEqual(tree);
  for (const options of [["-cz"], ["-cz", "--format=ustar"], ["-cz", "--format=pax"], ["-c"]]) {
    execFileSync("tar", [...options, "-f", "kettle.tar.gz", "kettle"], { cwd: scratch });
    expect(await loadRepository(`${folder}.tar.gz`)).toEqual(repository);
  }
});

test("a missing path is named", () =>
  expect(loadRepository("no/such.zip")).rejects.toThrow(
    "Cannot use no/such.zip as the repository. There is no such",
  ));
