/** Where a real model would have coped and the simulator cannot, it says so. */

import { expect, test } from "vitest";
import type { Message, ToolSchema } from "../../../src/models/chat.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { BARE, system, tool, user } from "./play.ts";

const question = "What is the value of `LIMIT`?";
const model = practiceModel.following({ question, answer: "42", tools: ["grep", "read_file"] });
const GREP = tool("grep", "Search the files.", { pattern: "string" });
const ASKED = user(question);
const SHOWN = user(`src/a.py:7:LIMIT = 42\n${question}`);
const said = (content: string): Message => ({ role: "assistant", content });

test.each<[string, Message[], ToolSchema[]?]>([
  ["could not read its reply", [system(BARE), SHOWN, said("42"), user("Bad format.")]],
  ["turned down a right answer", [system(BARE), SHOWN, said("42"), user("That is wrong.")]],
  ["when to use `ponder`", [ASKED], [tool("ponder", "Mull over the matter at hand.", {})]],
  ["form of reply", [system("Use YAML."), SHOWN]],
  ["form of reply", [system("Enclose it in guillemets."), SHOWN]],
  ["a call in text", [system("You have:\ngrep, which you summon with a tilde"), ASKED]],
  ["a call in text", [system("Summon {thus}."), ASKED, said("I don't know."), user("Go on.")]],
  ["against another", [system("Confirm each line with a different tool."), ASKED], [GREP]],
])("it owns up: %s", async (words, messages, tools = []) => {
  expect((await model.chat({ messages, tools })).unplayable).toContain(words);
});

test.each<[string, Message[], ToolSchema[]?]>([
  ["no tools", [system(BARE), ASKED]],
  ["a tool that is barely described", [ASKED], [tool("a", "Does things.", {})]],
])("a fault that would trip a real model is no limit of its own: %s", async (_, messages, tools = []) => {
  expect(await model.chat({ messages, tools })).not.toHaveProperty("unplayable");
});
