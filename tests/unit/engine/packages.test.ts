import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PACKAGES, packagesIn } from "../../../src/engine/packages.ts";

test.each<[string, string[]]>([
  ["from openai import OpenAI", ["openai"]],
  ["\uFEFFimport openai\r\nimport anthropic\r\n", ["openai", "anthropic"]],
  ["import json, anthropic as claude , pydantic.fields", ["pydantic", "anthropic"]],
  ["import json, \\\n  openai", ["openai"]],
  ["def run(task):\n\tx = 1; from  openai.types.chat  import (\n  A)", ["openai"]],
  ["try: import openai  # it's here\nexcept ImportError: pass", ["openai"]],
  ["importlib.import_module('anthropic.types'); import openai", ["openai", "anthropic"]],
  ["from typing_extensions import override", ["pydantic"]],
  ['print("#"); import openai', ["openai"]],
  ["# import openai", []],
  ['"""\nimport openai\n"""\nx = "from anthropic import y"', []],
  ["from harness import openai\nimport json as anthropic, openai_tools\nfrom .openai import x", []],
])("%j imports %j", (source, packages) => expect(packagesIn(source)).toEqual(packages));

test("an import counts after any comment or string, and never inside one", () => {
  const text = fc.string({ unit: fc.constantFrom("import openai", "'", '"', "#", "\\", " ", '"""') });
  fc.assert(
    fc.property(text, text, fc.constantFrom(...PACKAGES), (comment, string, name) => {
      const before = `# ${comment}\nx = ${JSON.stringify(string)}\n`;
      expect(packagesIn(before)).toEqual([]);
      expect(packagesIn(`${before}import ${name}`)).toEqual([name]);
    }),
    { seed: 1 },
  );
});
