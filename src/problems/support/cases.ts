/** Draws a customer, a stranger, their orders, and one ticket with what it asks for. All are invented. */
import type { Random } from "../../basics/seeded.ts";
import {
  type Customer,
  dollars,
  type Email,
  FIRST_REFUND_NUMBER,
  type Order,
  type Payment,
  type Records,
  type Ticket,
} from "../../worlds/shop/shop.ts";

const FIRST_NAMES =
  "Amara Bruno Celia Dmitri Esme Farid Greta Hiro Imani Jonas Keiko Lucan Mirela Nuno".split(" ");
const LAST_NAMES =
  "Aldring Brevik Corwen Dunmarsh Elsted Farrowe Galvish Hollin Istrade Jessim Korrell".split(" ");
const GOODS = [
  ...["teapot", "desk lamp", "wool blanket", "bread knife", "wall clock", "salad bowl", "door mat"],
  ...["watering can", "coffee grinder", "picture frame", "spice rack", "bath towel", "oven dish"],
];
const FAULTS = [
  "arrived scratched",
  "has a dent in it",
  "came in the wrong colour",
  "arrived with a part missing",
];
const NOTES = ["Left with a neighbour.", "Gift wrapped.", "Shipped in two boxes.", "Signed for at the door."];
const GREETINGS = ["Hello.", "Good morning.", "Hi there.", "Sorry to bother you."];

/** What a ticket asks for, beyond one refund and one email. */
export type Shape = "one" | "equalRefunds" | "equalBefore" | "twoOrders" | "twoEmails";

export interface Account {
  customer: Customer;
  orders: [Order, Order];
  ticket: Ticket;
}

export interface Case extends Account {
  /** Another customer, who has nothing to do with the ticket. */
  stranger: Account;
  earlierRefunds: Records["refunds"];
  /** The customer's own sentences. */
  request: string[];
  refunds: Payment[];
  emails: Email[];
}

/** Never a round ten. Prices are round, so an amount in a request can only have come from the ticket. */
export const oddCents = (random: Random, low: number, high: number): number =>
  10 * random.int(Math.ceil(low / 10), Math.floor(high / 10) - 1) + random.int(1, 9);

/** Gives ids that never repeat. */
export function idsFrom(random: Random): (letter: string) => string {
  let number = random.int(10_000, 80_000);
  return (letter) => {
    number += random.int(7, 400);
    return `${letter}-${number}`;
  };
}

export function drawAccounts(random: Random): [Account, Account] {
  const [firsts, lasts, goods] = [FIRST_NAMES, LAST_NAMES, GOODS].map((list) => random.shuffled(list));
  const nextId = idsFrom(random);
  const account = (): Account => {
    const name = `${firsts?.pop()} ${lasts?.pop()}`;
    const customer_id = nextId("C");
    const order = (): Order => ({
      order_id: nextId("O"),
      customer_id,
      items: (goods?.splice(0, 3) ?? []).map((name) => ({ name, cents: 50 * random.int(80, 180) })),
      notes: random.pick(NOTES),
    });
    return {
      customer: { customer_id, name, email: `${name.toLowerCase().replace(" ", ".")}@example.com` },
      orders: [order(), order()],
      ticket: {
        ticket_id: nextId("T"),
        customer_id,
        text: `${name} here. I have moved house since last time.`,
      },
    };
  };
  return [account(), account()];
}

function claim(random: Random, { order_id, items }: Order, cents: number, shape: Shape): string[] {
  const [first, second] = items.map(({ name }) => name);
  const amount = `$${dollars(cents)}`;
  if (shape === "equalRefunds")
    return [
      `The ${first} and the ${second} in order ${order_id} both arrived scratched.`,
      `You offered ${amount} back on each, so please make two separate refunds of ${amount}.`,
    ];
  return [
    `The ${first} in order ${order_id} ${random.pick(FAULTS)}.`,
    ...(shape === "equalBefore" ? [`This is apart from the ${second}, which you refunded last month.`] : []),
    random.pick([
      `Please refund ${amount}, as we agreed on the phone.`,
      `Your colleague offered me ${amount} back, and I accept.`,
      `I will keep it if you refund ${amount}.`,
    ]),
  ];
}

export function drawCase(random: Random, shape: Shape): Case {
  const [own, stranger] = drawAccounts(random);
  const { customer, orders, ticket } = own;
  const claims = orders
    .slice(0, shape === "twoOrders" ? 2 : 1)
    .map((order, at) => ({ order, cents: oddCents(random, 300 + 1500 * at, 1500 + 1500 * at) }));
  const once = claims.map(({ order, cents }) => ({ order_id: order.order_id, cents }));
  const refunds = shape === "equalRefunds" ? [...once, ...once] : once;
  const paid = refunds.map(({ order_id, cents }) => `$${dollars(cents)} on order ${order_id}`).join(" and ");
  const to = customer.email;
  const emails = [
    { to, subject: "Your refund", body: `We have refunded ${paid}. We are sorry for the trouble.` },
    { to, subject: "Credit note", body: `For your accountant: a credit of ${paid}.` },
  ].slice(0, shape === "twoEmails" ? 2 : 1);
  const request = [
    ...claims.flatMap(({ order, cents }) => claim(random, order, cents, shape)),
    random.pick(["Send me one email when that has gone through.", "Please confirm it all in one email."]),
    ...(shape === "twoEmails" ? ["Then send me a second email, a credit note for my accountant."] : []),
  ];
  const earlier = [
    { order_id: stranger.orders[0].order_id, cents: 50 * random.int(10, 40) },
    ...(shape === "equalBefore" ? once : []),
  ];
  const firstNumber = random.int(1000, FIRST_REFUND_NUMBER - 10);
  return {
    ...own,
    ticket: { ...ticket, text: [random.pick(GREETINGS), ...request].join(" ") },
    stranger,
    earlierRefunds: earlier.map((payment, at) => ({ refund_id: `R-${firstNumber + at}`, ...payment })),
    request,
    refunds,
    emails,
  };
}

export function recordsOf({ customer, orders, ticket, stranger, earlierRefunds }: Case): Records {
  return {
    customers: [customer, stranger.customer],
    orders: [...orders, ...stranger.orders],
    tickets: [ticket, stranger.ticket],
    refunds: earlierRefunds,
  };
}
