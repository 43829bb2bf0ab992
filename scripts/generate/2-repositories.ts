/** Mined here, so that the page need not. `COURSE_REPOSITORY` names an archive or folder for the problems. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { problemIds } from "../../src/cli/problem-files.ts";
import { loadRepository } from "../../src/cli/repository.ts";
import { loadProblem } from "../../src/problems/load.ts";
import { type BuiltInRepository, pack, summarise } from "../../src/repo/packed.ts";

const FOLDER = "public/generated/repositories";

const practice = await loadRepository();
const course = await loadRepository(process.env.COURSE_REPOSITORY || undefined);
const licence = [...course.files].find(([path]) => /^(licen[cs]e|copying)(\.\w+)?$/i.test(path))?.[1];
const problems = await Promise.all(problemIds().map(loadProblem));
const askedBy = problems.filter(({ usesRepository }) => usesRepository).map(({ id }) => id);
const file = process.env.COURSE_REPOSITORY ? "course" : "practice";
const about: BuiltInRepository = { ...summarise(course), file, askedBy, ...(licence && { licence }) };

// Written every time: a stamp would have to read all the same files, and follow the variable too.
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const write = (name: string, content: unknown) =>
  writeFileSync(`${FOLDER}/${name}.json`, JSON.stringify(content));
for (const [name, repository] of Object.entries({ practice, [file]: course })) write(name, pack(repository));
write("about", about);
