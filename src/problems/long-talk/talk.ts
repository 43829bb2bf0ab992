/** A long conversation with a buyer: a request in each turn, and a standing rule that is given and then changed. */
import type { Random } from "../../basics/seeded.ts";
import type { Act } from "../../models/script.ts";
import type { StandingRule } from "../../trace/events.ts";
import { dollars, type Records } from "../../worlds/shop/shop.ts";
import { drawAccounts, idsFrom, oddCents } from "../support/cases.ts";
import { emailing, refunding } from "../support/clues.ts";
import { smallTalk } from "./small-talk.ts";

export const TURNS = 22;
const REMARKS_A_TURN = 5;

interface Ask {
  request: string;
  /** What a model does that knows this rule, or none. */
  act(rule?: StandingRule): Act;
}

export interface Turn extends Ask {
  text: string;
  orderId: string;
  /** The rule that this turn gives. */
  gives?: StandingRule;
  /** The rule in force, if it bears on this request. */
  under?: StandingRule;
}

export interface Talk {
  records: Records;
  turns: Turn[];
  rules: [given: StandingRule, changed: StandingRule];
}

interface Setting {
  random: Random;
  order_id: string;
  to: string;
}

const centsOf = (rule: StandingRule) => 100 * Number(rule.value.slice(1));

function refundAsk(order_id: string, cents: number, why: string, under = (_: StandingRule) => cents): Ask {
  return {
    request: `Please refund $${dollars(cents)} on order ${order_id}, for ${why}.`,
    act: (rule) => refunding({ order_id, cents: rule ? under(rule) : cents }),
  };
}

function receiptAsk({ order_id, to }: Setting, prefix = (_: StandingRule) => ""): Ask {
  const body = `This confirms that order ${order_id} was paid for.`;
  return {
    request: `Please email ${to} a line to confirm that order ${order_id} was paid for.`,
    act: (rule) => emailing({ to, subject: `${rule ? prefix(rule) : ""}Order ${order_id}`, body }),
  };
}

interface RuleKind {
  /** The first value and the later one. An amount gets stricter. */
  values(random: Random): [string, string];
  given: string[];
  changed: string[];
  /** A request that the rule bears on. */
  ask(setting: Setting): Ask;
}

const code = (random: Random) => `PX${random.int(100, 999)}`;

export const RULES = {
  cap: {
    values: (random) => [`$${random.int(41, 49)}`, `$${random.int(25, 34)}`],
    given: [
      "From now on, never refund more than VALUE on one order, and if I ask for more, refund just that much.",
      "Our auditor frowns on any refund above VALUE, so where I name a larger sum, pay that much and no more.",
    ],
    changed: [
      "The most that you may refund on one order has changed to VALUE, so pay just that when I ask for more.",
      "The auditor now draws the line at VALUE a refund, so that is all you pay where I name a larger sum.",
    ],
    ask: ({ random, order_id }) =>
      refundAsk(order_id, oddCents(random, 6000, 9000), "a crushed crate", centsOf),
  },
  reference: {
    values: (random) => [`${code(random)}A`, `${code(random)}B`],
    given: [
      "From now on, always put the reference VALUE in the subject of every email that you send.",
      "Our mail system throws away anything without VALUE in the subject, so your emails today need that.",
    ],
    changed: [
      "The reference has changed, so every email that you send must have VALUE in its subject instead.",
      "Accounts have moved us to a new reference, and the subject of your emails takes VALUE in place of the old one.",
    ],
    ask: (setting) => receiptAsk(setting, ({ value }) => `${value}: `),
  },
  fee: {
    values: (random) => [`$${random.int(2, 4)}`, `$${random.int(6, 9)}`],
    given: [
      "Whenever a refund is for surplus stock, take VALUE off the sum that I name, for the carriage.",
      "We pay the carriage on surplus stock, so a refund for that is VALUE less than the sum that I name.",
    ],
    changed: [
      "Carriage has gone up, so a refund for surplus stock is now VALUE less than the sum that I name.",
      "For surplus stock, the amount to take off the sum that I name is VALUE as of this message.",
    ],
    ask({ random, order_id }) {
      const cents = oddCents(random, 6000, 9000);
      return refundAsk(order_id, cents, "surplus stock", (rule) => cents - centsOf(rule));
    },
  },
} satisfies Record<string, RuleKind>;

/** The kind of rule, and the turns in which it is given and changed, from 0. */
export type Plan = [kind: keyof typeof RULES, given: number, changed: number];

const DAMAGE = ["chipped cups", "a torn cloth", "bent spoons", "a cracked jug", "stained napkins"];

/** Few requests fall under the rule, or a model could copy it from its own last calls. */
export function drawTalk(random: Random, [name, given, changed]: Plan, hidden: boolean): Talk {
  const kind: RuleKind = RULES[name];
  const [{ customer, ticket }] = drawAccounts(random);
  const [first, later] = kind.values(random);
  const worded = (wordings: string[], value: string): StandingRule => {
    const wording = hidden ? random.pick(wordings) : (wordings[0] as string);
    return { text: wording.replace("VALUE", () => value), value };
  };
  const rules: Talk["rules"] = [worded(kind.given, first), worded(kind.changed, later)];
  const nextId = idsFrom(random);

  const turns = Array.from({ length: TURNS }, (_, at): Turn => {
    const setting = { random, order_id: nextId("O"), to: customer.email };
    const under = [given + 1, changed - 1, TURNS - 1].includes(at) ? rules[at < changed ? 0 : 1] : undefined;
    const gives = rules[[given, changed].indexOf(at)];
    const usual = () =>
      name !== "reference" && random.float() < 0.2
        ? receiptAsk(setting)
        : refundAsk(setting.order_id, oddCents(random, 300, 2000), random.pick(DAMAGE));
    const ask = under ? kind.ask(setting) : usual();
    const said = [...smallTalk(random, REMARKS_A_TURN), ask.request, ...(gives ? [gives.text] : [])];
    return { ...ask, text: random.shuffled(said).join(" "), orderId: setting.order_id, gives, under };
  });

  const { customer_id } = customer;
  const orders = turns.map(({ orderId }) => ({
    order_id: orderId,
    customer_id,
    items: [{ name: "cafe supplies", cents: 50 * random.int(200, 400) }],
    notes: "",
  }));
  const tickets = [{ ...ticket, text: "I would like to go through this month's orders in a chat." }];
  return { records: { customers: [customer], orders, tickets, refunds: [] }, turns, rules };
}
