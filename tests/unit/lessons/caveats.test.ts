import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test.each(["docs/context.mdx", "problems/04/explanation.mdx"])(
  "%s, which teaches rewriting old messages, says where a provider refuses that",
  (page) => {
    const paragraphs = readFileSync(`src/content/${page}`, "utf8").split("\n\n");
    const caveat = paragraphs.find((text) => text.includes("Anthropic") && text.includes("refused"));
    expect(caveat).toContain("leave the thinking out");
  },
);
