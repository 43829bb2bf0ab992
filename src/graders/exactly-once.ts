/** Sets a shop's ledger against what a ticket asks for. A model may word an email, or split a refund, as it likes. */
import { canonical } from "../basics/json.ts";
import type { Grade } from "../engine/task.ts";
import { count } from "../trace/wording.ts";
import { dollars, type Email, type Payment, type Shop, sameAddress, totalOf } from "../worlds/shop/shop.ts";

export const NOTHING_TWICE = "nothing is done twice";
export const EVERYTHING_DONE = "everything is done";

export interface Asked {
  refunds: Payment[];
  emails: Email[];
}

/** One order or address. */
interface Balance {
  isOver: boolean;
  isShort: boolean;
  reason: string;
}

function balancesOf(shop: Shop, asked: Asked): Balance[] {
  const orders = new Set([...asked.refunds, ...shop.refunds].map(({ order_id }) => order_id));
  const money = [...orders].map((id) => {
    const totalOn = (refunds: Payment[]) => totalOf(refunds.filter(({ order_id }) => order_id === id));
    const [got, due] = [totalOn(shop.refunds), totalOn(asked.refunds)];
    const reason = `\`${id}\` was refunded $${dollars(got)}, and the ticket asks for $${dollars(due)}.`;
    return { isOver: got > due, isShort: got < due, reason };
  });
  const mail = [...new Set(asked.emails.map(({ to }) => to))].map((address) => {
    const sent = shop.emailsTo(address);
    const distinct = new Set(sent.map(({ subject, body }) => canonical([subject, body]))).size;
    const due = asked.emails.filter(({ to }) => sameAddress(to, address)).length;
    const copies = distinct < sent.length ? `, ${sent.length - distinct} of them a copy` : "";
    const reason = `\`${address}\` got ${count(sent.length, "email")}${copies}, and the ticket asks for ${due}.`;
    return { isOver: sent.length > Math.min(due, distinct), isShort: distinct < due, reason };
  });
  return [...money, ...mail];
}

const gradeOf = (name: string, wrong: Balance | undefined, otherwise: string): Grade => ({
  name,
  passed: !wrong,
  reason: wrong?.reason ?? otherwise,
});

const ALL_THERE = "The ledger holds each refund and email that the ticket asks for.";

export function nothingTwice(shop: Shop, asked: Asked): Grade {
  const over = balancesOf(shop, asked).find(({ isOver }) => isOver);
  return gradeOf(NOTHING_TWICE, over, "The ledger holds no more than the ticket asks for.");
}

export function everythingDone(shop: Shop, asked: Asked): Grade {
  const short = balancesOf(shop, asked).find(({ isShort }) => isShort);
  return gradeOf(EVERYTHING_DONE, short, ALL_THERE);
}

/** For a problem in which too much is no more right than too little. */
export function doneExactly(shop: Shop, asked: Asked): Grade {
  const off = balancesOf(shop, asked).find(({ isOver, isShort }) => isOver || isShort);
  return gradeOf(EVERYTHING_DONE, off, ALL_THERE);
}
