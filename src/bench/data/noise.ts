import type { Author } from "./author.ts";
import { LAST_DAY } from "./calendar.ts";
import { writeRequest } from "./requests.ts";
import type { Burst } from "./threads.ts";

function paste(author: Author): string {
  const { opening, row } = author.deal(author.persona.pastes);
  const rows = Array.from({ length: author.random.int(11, 16) }, () => `- ${author.phrase([row])}`);
  return [author.phrase([opening]), ...rows].join("\n");
}

function chatter(author: Author): string {
  const { chatter, style } = author.persona;
  const lines = Array.from({ length: author.random.int(1, 2) }, () => author.message(chatter));
  return lines.join(style.capitals ? " " : ". also ");
}

const ERRANDS = ["lunch plans", "lost umbrella", "birthday card", "spare charger", "leaving present"];

/** A request that is complete in itself, and that no test depends on. */
function errand(author: Author, day: number): string {
  const slot = author.deal(["to", "channel", "phone"] as const, "errand");
  return writeRequest(author, { slot, topic: author.deal(ERRANDS) }, { day, right: author.value(slot) }, true)
    .text;
}

/** Messages that no test depends on. Some name a topic, to draw a search to them. */
export function writeNoise(author: Author, count: number, pastes: number, topics: string[]): Burst[] {
  return Array.from({ length: count }, (_, at) => {
    const day = author.random.int(0, LAST_DAY);
    const write = () => {
      if (at < pastes) return paste(author);
      if (at % 12 === 0) return errand(author, day);
      if (at % 4 === 1) return author.message(author.persona.mentions, { topic: author.deal(topics) });
      return chatter(author);
    };
    return { day, texts: [write()] };
  });
}
