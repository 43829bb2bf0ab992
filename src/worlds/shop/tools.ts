import { type Arguments, checkArguments, Miss, quoted, textArgument } from "../../repo/tool-arguments.ts";
import type { Toolbox, ToolOutcome } from "../tools.ts";
import { acts, isShopTool, KEY, parametersOf, SHOP_SCHEMAS, SHOP_TOOLS, type ShopTool } from "./schemas.ts";
import { dollars, type Shop, totalOf } from "./shop.ts";

const json = (value: unknown, effects?: string[]): ToolOutcome => ({
  text: JSON.stringify(value),
  ...(effects && { effects }),
});

function named<Key extends string, Row extends Record<Key, string>>(rows: Row[], key: Key, args: Arguments) {
  const id = textArgument(args, key).trim();
  const row = rows.find((one) => one[key] === id);
  if (!row) throw new Miss(`there is no ${key.replace("_id", "")} ${quoted(id)}.`);
  return row;
}

/** A harness with a text protocol may pass the digits as text. */
function centsIn({ cents }: Arguments): number {
  const amount = typeof cents === "string" && /^\d+$/.test(cents) ? Number(cents) : cents;
  if (typeof amount !== "number" || !Number.isSafeInteger(amount) || amount < 1)
    throw new Miss(`"cents" must be a whole number above 0, not ${quoted(cents ?? null)}.`);
  return amount;
}

const TOOLS: Record<ShopTool, (shop: Shop, args: Arguments) => ToolOutcome> = {
  get_ticket: ({ records }, args) => json(named(records.tickets, "ticket_id", args)),

  get_customer({ records }, args) {
    const customer = named(records.customers, "customer_id", args);
    const orders = records.orders.filter(({ customer_id }) => customer_id === customer.customer_id);
    return json({ ...customer, order_ids: orders.map(({ order_id }) => order_id) });
  },

  get_order(shop, args) {
    const { notes, ...order } = named(shop.records.orders, "order_id", args);
    const [paid_cents, refunded_cents] = [order.items, shop.refundsOf(order.order_id)].map(totalOf);
    return json({ ...order, paid_cents, refunded_cents, notes });
  },

  refund(shop, args) {
    const { order_id } = named(shop.records.orders, "order_id", args);
    const { refund, isNew } = shop.refund({ order_id, cents: centsIn(args) }, textArgument(args, KEY, ""));
    return json(refund, isNew ? [`$${dollars(refund.cents)} was refunded on \`${order_id}\`.`] : []);
  },

  send_email(shop, args) {
    const [to = "", subject = "", body = ""] = ["to", "subject", "body"].map((name) =>
      textArgument(args, name),
    );
    if (!to.includes("@")) throw new Miss(`"to" must be an email address, not ${quoted(to)}.`);
    shop.emails.push({ to, subject, body });
    return json({ to, subject, body }, [`An email went to \`${to}\`, with the subject ${quoted(subject)}.`]);
  },

  list_refunds: (shop, args) => json(shop.refundsOf(named(shop.records.orders, "order_id", args).order_id)),

  list_emails: (shop, args) => json(shop.emailsTo(textArgument(args, "to"))),
};

/** A call that gave an error and changed nothing. If its tool acts, the ledger's view lists it all the same. */
export const missed = (name: string, message: string): ToolOutcome => ({
  text: `ERROR: ${message}`,
  ...(acts(name) && { effects: [] }),
});

export interface ShopToolbox extends Toolbox {
  call(name: string, args: unknown): ToolOutcome;
}

export function shopTools(shop: Shop): ShopToolbox {
  return {
    schemas: SHOP_SCHEMAS,
    call(name, args) {
      if (!isShopTool(name))
        return missed(name, `there is no tool ${quoted(name)}. The tools are: ${SHOP_TOOLS.join(", ")}.`);
      try {
        return TOOLS[name](shop, checkArguments(name, args, Object.keys(parametersOf(name))));
      } catch (error) {
        if (error instanceof Miss) return missed(name, error.message);
        throw error;
      }
    },
  };
}
