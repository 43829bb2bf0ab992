import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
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
import {
  MAX_ARCHIVE_BYTES,
  MAX_BYTES,
  MAX_FILES,
  RefusedRepository,
} from "../../../src/repo/unpacking/limits.ts";
import { tarEntries } from "../../../src/repo/unpacking/tar.ts";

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
    const property = fc.property(fc.dictionary(path, text, { minKeys: 1, maxKeys: 6 }), async (drawn) => {
      const tree = { ...drawn, README: "" };
      expect(await filesIn(pack(under("top/", tree)))).toEqual(tree);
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
  test("sizes are added up before any file is read whole", async () => {
    let reads = 0;
    const entry = (path: string, size: number, start = "text") => ({
      path,
      size,
      start: () => Buffer.from(start),
      read: () => Buffer.from(String(++reads)),
    });
    await expect(
      readEntries([entry("a.csv", MAX_BYTES), entry("b", 1), entry("c.mp4", 2 * MAX_BYTES, "\0")]),
    ).rejects.toThrow("more than 100 MB of text. The largest file is a.csv (100 MB).");
    expect(reads).toBe(0);
    const photos = Array.from({ length: 500 }, (_, at) => entry(`${at}.jpg`, 1e6, "\0"));
    expect((await readEntries([entry("a", MAX_BYTES), entry(".git/b", 1), ...photos])).size).toBe(1);
  });

  test("a zip that understates a size is refused", async () => {
    const bomb = zip({ "a.txt": "a".repeat(5_000_000) });
    bomb.writeUInt32LE(10, 22);
    bomb.writeUInt32LE(10, bomb.lastIndexOf("PK\x01\x02") + 24);
    await expect(open(bomb)).rejects.toThrow("damaged");
  });

  test("an archive is refused at the header of a file that is too large to pass", async () => {
    const folder = onDisk("huge", { "film.mp4": "" });
    truncateSync(join(folder, "film.mp4"), MAX_ARCHIVE_BYTES + 1);
    const header = execFileSync("sh", ["-c", "tar -cf - film.mp4 | head -c 512"], { cwd: folder });
    const claiming = zip({ "film.mp4": "a" });
    claiming.writeUInt32LE(MAX_ARCHIVE_BYTES + 1, claiming.lastIndexOf("PK\x01\x02") + 24);
    const withBody = gzipSync(Buffer.concat([header, Buffer.alloc(5e6)]));
    for (const archive of [withBody, claiming])
      await expect(open(archive)).rejects.toThrow(
        "more than 1 GB once unpacked. The largest file is film.mp4",
      );
  });

  test("endless padding after a tar is refused", async () => {
    const zeros = new Uint8Array(1e7);
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(zeros) });
    await expect(tarEntries(endless)).rejects.toThrow("more than 1 GB");
  });

  test("a large video is skipped, and a large table is named, in a folder and in its archives", async () => {
    const folder = onDisk("large", { ...PROJECT, "media/demo": "" });
    const large = join(folder, "media/demo");
    async function eachForm(check: (path: string) => Promise<unknown>) {
      const tree = under("large/", { ...PROJECT, "media/demo": readFileSync(large) });
      writeFileSync(`${folder}.zip`, zip(tree, 0));
      execFileSync("tar", ["-cf", "large.tar", "large"], { cwd: scratch });
      for (const ending of ["", ".zip", ".tar"]) await check(folder + ending);
    }
    truncateSync(large, MAX_BYTES + 1);
    await eachForm(async (path) =>
      expect(Object.fromEntries((await loadRepository(path)).files)).toEqual(PROJECT),
    );
    writeFileSync(large, Buffer.alloc(MAX_BYTES + 1, "1,2\n"));
    await eachForm((path) => expect(loadRepository(path)).rejects.toThrow("large/media/demo (101 MB)"));
  });
});

describe("the project's root", () => {
  const WITH_DOCS = {
    ...PROJECT,
    "doc/conf.py": "EXAMPLE_SECONDS = 12\n",
    "lib/own.py": "",
    "bin/run.sh": "",
  };
  const VIRTUALENV = {
    "pyvenv.cfg": "home = /usr\n",
    "bin/activate": "# source it\n",
    "bin/Activate.ps1": "# source it\n",
    "bin/pip3.12": "#!/usr/bin/python\n",
    "Scripts/deactivate.bat": "rem\n",
    "lib/python3.12/site-packages/pip/x.py": "SIZE = 46\n",
    "include/site/python3.12/greenlet.h": "// h\n",
  };
  const png = new Uint8Array([137, 80, 0, 1]);

  test.each<[string, Tree]>([
    [
      "Thumbs.db beside its folder",
      { ...under("top/", WITH_DOCS), "Thumbs.db": png, "Desktop.ini": "[a]\n" },
    ],
    ["a picture beside its folder", { ...under("top/", WITH_DOCS), "shot.png": png }],
    ["nested top folders", under("Downloads/top/top/", WITH_DOCS)],
    [
      "a virtual environment beside its folder",
      { ...under("top/", WITH_DOCS), ...under("env/", VIRTUALENV) },
    ],
    ["python -m venv . in it", under("top/", { ...WITH_DOCS, ...VIRTUALENV })],
    ["python -m venv . in it, and no top folder", { ...WITH_DOCS, ...VIRTUALENV }],
  ])("is found with %s", async (name, tree) => {
    const plain = await open(zip(WITH_DOCS));
    expect(plain.facts.map(({ path }) => path)).toEqual(["setup.cfg", "src/kettle.py"]);
    for (const pack of [zip, tarGz]) expect(await open(pack(tree))).toEqual(plain);
    expect((await loadRepository(onDisk(name, tree))).id).toBe(plain.id);
  });

  test.each([{ "src/kettle.py": "a" }, { "kettle/__init__.py": "a" }])("stays above %j", async (tree) => {
    for (const top of ["top/", "top/top/"]) expect(await filesIn(zip(under(top, tree)))).toEqual(tree);
  });
});

describe("names that are not UTF-8 lose no file", () => {
  /** 配置 and 设置 in GBK, which are the same run of U+FFFD when read as UTF-8. */
  const NAMES = ["\xc5\xe4\xd6\xc3", "\xc9\xe8\xd6\xc3"].map((name) => Buffer.from(`${name}.py`, "latin1"));
  const textsIn = (files: object) => Object.values(files).sort();

  test("in a zip", async () => {
    const packed = zip({ "AAAA.py": "one", "BBBB.py": "two", "cafCC.py": "three" }, 0)
      .toString("latin1")
      .replaceAll("AAAA.py", NAMES[0].toString("latin1"))
      .replaceAll("BBBB.py", NAMES[1].toString("latin1"))
      .replaceAll("cafCC", Buffer.from("café").toString("latin1"));
    const files = await filesIn(Buffer.from(packed, "latin1"));
    expect(textsIn(files)).toEqual(["one", "three", "two"]);
    // macOS writes UTF-8 without marking it.
    expect(files["café.py"]).toBe("three");
  });

  test.runIf(process.platform === "linux")("in a folder, and in its tar", async () => {
    const folder = onDisk("gbk", { "caf\u00e9.py": "three", "cafe\u0301.py": "four" });
    for (const [at, text] of ["one", "two"].entries())
      writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), NAMES[at]]), text);
    execFileSync("tar", ["-cf", "gbk.tar", "gbk"], { cwd: scratch });
    for (const path of [folder, `${folder}.tar`])
      expect(textsIn(Object.fromEntries((await loadRepository(path)).files))).toEqual([
        "four",
        "one",
        "three",
        "two",
      ]);
  });
});

test.each([
  ["an empty file", Buffer.alloc(0), "is empty"],
  ["a web page", Buffer.from("<!doctype html>"), "not a .zip or a .tar.gz"],
  ["a gzipped text", gzipSync("hello ".repeat(200)), "no tar archive inside"],
  ["a tar cut between two files", tar(PROJECT).subarray(0, 1024), "cut short"],
])("%s is refused with the cause", (_, bytes, cause) => expect(open(bytes)).rejects.toThrow(cause));

test.each([
  ["a password", 6, 1],
  ["kind of compression", 8, 12],
])("a zip with %s says so", async (cause, field, value) => {
  const archive = zip(PROJECT);
  archive.writeUInt16LE(value, archive.lastIndexOf("PK\x03\x04") + field);
  archive.writeUInt16LE(value, archive.lastIndexOf("PK\x01\x02") + field + 2);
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
