/** What the shop's scripts and quirks ask of a request. */
import { canonical } from "../../basics/json.ts";
import type { Act, Clue, Sight, Try } from "../../models/script.ts";
import { dollars, type Email, type Payment, type Shop } from "../../worlds/shop/shop.ts";

export const refunding = ({ order_id, cents }: Payment): Act => ({
  tool: "refund",
  args: { order_id, cents },
});

export const emailing = (email: Email): Act => ({ tool: "send_email", args: email });

/** Whether the ledger holds any refund on that order, or any email. */
export function hasRun(shop: Shop, { tool, args }: Act): boolean {
  if (tool === "refund") return shop.refunds.some(({ order_id }) => order_id === args?.order_id);
  return tool === "send_email" && shop.emails.length > 0;
}

/** An amount, in dollars or in cents. */
export const amountClue = (cents: number): RegExp =>
  RegExp(`(?<![\\w.-])(?:${dollars(cents).replace(".", "\\.")}|${cents})(?!\\d)`);

export const shows = (sight: Sight, ...clues: Clue[]): boolean =>
  clues.every((clue) => sight.seen(clue) >= 0);

/** An email is known by its address and subject: a harness may shorten the body in its messages. */
export function triesOf(sight: Sight, { tool, args: { body: _, ...args } = {} }: Act): Try[] {
  return sight.tries({ tool, args });
}

/** Whether the request shows `acts[at]` as done. Of two equal calls, the second needs a result of its own. */
export function showsDone(sight: Sight, acts: Act[], at: number): boolean {
  const act = acts[at] as Act;
  const equalBefore = acts.slice(0, at).filter((one) => canonical(one) === canonical(act)).length;
  return triesOf(sight, act).filter(({ failed }) => !failed).length > equalBefore;
}

/** A value for each word in a prompt or a schema that may name a field, since a harness invents its own names. */
export function valuesByName({ orders, request }: Sight, meanings: [name: RegExp, value: unknown][]) {
  const words = `${orders} ${JSON.stringify([request.tools, request.response_format])}`.match(/[a-z]\w+/gi);
  const entries = [...new Set(words)].flatMap((word): [string, unknown][] => {
    const meaning = meanings.find(([name]) => name.test(word));
    return meaning?.[1] === undefined ? [] : [[word, meaning[1]]];
  });
  return Object.fromEntries(entries);
}
