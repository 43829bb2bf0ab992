import type { ToolSchema } from "../../models/chat.ts";

export interface Parameter {
  type: "string" | "integer";
  description: string;
  minimum?: number;
}

export interface Signature {
  description: string;
  takes: Record<string, Parameter>;
}

const text = (description: string): Parameter => ({ type: "string", description });

const ORDER_ID = { order_id: text("The order's id.") };
const ADDRESS = { to: text("One email address.") };

/** The only argument that may be left out. */
export const KEY = "idempotency_key";

export const SIGNATURES = {
  get_ticket: { description: "Get a support ticket.", takes: { ticket_id: text("The ticket's id.") } },
  get_customer: {
    description: "Get a customer's name, email address and orders.",
    takes: { customer_id: text("The customer's id.") },
  },
  get_order: { description: "Get an order, with what was paid and refunded.", takes: ORDER_ID },
  refund: {
    description: "Pay money back on an order.",
    takes: {
      ...ORDER_ID,
      cents: { type: "integer", description: "The amount, in cents.", minimum: 1 },
      [KEY]: text("A key that was used before gives that refund again, and moves no money."),
    },
  },
  send_email: {
    description: "Send an email.",
    takes: { ...ADDRESS, subject: text("The subject."), body: text("The message.") },
  },
  list_refunds: { description: "List the refunds that were made on an order.", takes: ORDER_ID },
  list_emails: { description: "List the emails that were sent to an address.", takes: ADDRESS },
} satisfies Record<string, Signature>;

export type ShopTool = keyof typeof SIGNATURES;

export const SHOP_TOOLS = Object.keys(SIGNATURES) as ShopTool[];

export const isShopTool = (name: string): name is ShopTool => Object.hasOwn(SIGNATURES, name);

/** Whether the tool changes anything. */
export const acts = (name: string): boolean => name === "refund" || name === "send_email";

export const parametersOf = (tool: ShopTool): Signature["takes"] => SIGNATURES[tool].takes;

export const requiredOf = (tool: ShopTool): string[] =>
  Object.keys(parametersOf(tool)).filter((name) => name !== KEY);

export const SHOP_SCHEMAS: ToolSchema[] = SHOP_TOOLS.map((name) => ({
  type: "function",
  function: {
    name,
    description: SIGNATURES[name].description,
    parameters: {
      type: "object",
      properties: parametersOf(name),
      required: requiredOf(name),
      additionalProperties: false,
    },
  },
}));
