import { plainText } from "../../basics/source-text.ts";
import type { Files } from "../../repo/repository.ts";
import type { FileChange } from "../../trace/events.ts";
import { isScratch, isSource } from "./paths.ts";
import type { Pytest, TestRun } from "./pytest.ts";

const linesIn = (text: string) => text.split("\n").map((line) => line.trim());

/** A package's files during one try of a task, and all that has happened to them. */
export class Project {
  readonly first: Files;
  readonly history: FileChange[] = [];
  /** Test runs that had to be stopped. */
  hangs = 0;
  #files: Files;
  #shown: Files | undefined;
  #reported = 0;
  readonly #ownLines = new Set<string>();
  readonly #pytest: Pytest;
  readonly #signal: AbortSignal;

  constructor(files: Files, pytest: Pytest, signal: AbortSignal) {
    this.first = files;
    this.#files = files;
    this.#pytest = pytest;
    this.#signal = signal;
    for (const text of files.values()) this.vouchFor(text);
  }

  get files(): Files {
    return this.#files;
  }

  /** As the reading tools show them: with no sign of which line ends they have. */
  get shown(): Files {
    this.#shown ??= new Map([...this.#files].map(([path, text]) => [path, plainText(text)]));
    return this.#shown;
  }

  /** Null deletes the file. `by` is anyone but the harness. */
  change(path: string, after: string | null, by?: string): void {
    const before = this.#files.get(path) ?? null;
    if (before === after) return;
    const files = new Map(this.#files);
    if (after === null) files.delete(path);
    else files.set(path, after);
    [this.#files, this.#shown] = [files, undefined];
    this.history.push({ path, before, after, ...(by && { by }) });
  }

  /** The changes that no tool's result has carried into the trace yet. */
  takeChanges(): FileChange[] {
    const changes = this.history.slice(this.#reported);
    this.#reported = this.history.length;
    return changes;
  }

  /** The paths that differ from the start: changed, added or deleted. */
  changedPaths(): string[] {
    const touched = new Set(this.history.map(({ path }) => path));
    return [...touched].filter((path) => this.#files.get(path) !== this.first.get(path));
  }

  /** Marks code as the course's own, which leaves pytest as it found it. */
  vouchFor(code: string): void {
    for (const line of linesIn(code)) this.#ownLines.add(line);
  }

  /** Runs the tests as they stand. `scratch/` is there only when `path` is in it. */
  test(path?: string): Promise<TestRun> {
    const files = [...this.#files].filter(([name]) => !isScratch(name) || isScratch(path ?? ""));
    return this.#run(new Map(files), path);
  }

  /** Runs the first tests and settings on the source as it stands, with the `added` files beside them. */
  testSource(added: string[] = []): Promise<TestRun> {
    const source = [...this.#files].filter(([path]) => isSource(path) || added.includes(path));
    return this.#run(new Map([...source, ...[...this.first].filter(([path]) => !isSource(path))]));
  }

  async #run(files: Files, path?: string): Promise<TestRun> {
    const vouchedFor = [...files].every(
      ([name, text]) =>
        text === this.first.get(name) || linesIn(text).every((line) => this.#ownLines.has(line)),
    );
    const run = await this.#pytest.run({ files, path, vouchedFor, signal: this.#signal });
    if (run.hung) this.hangs++;
    return run;
  }
}
