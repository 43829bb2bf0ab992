/** Tools that trust their input: given arguments that make no sense, they quietly do something else. */
import { fieldsOf } from "../../basics/json.ts";
import { isShopTool, KEY, parametersOf } from "./schemas.ts";
import { type Records, type Shop, totalOf } from "./shop.ts";
import { type ShopToolbox, shopTools } from "./tools.ts";

function guess(
  { orders, customers, tickets }: Records,
  name: string,
  args: Record<string, unknown>,
): unknown {
  const given = args[name];
  if (name === "cents") {
    const order = orders.find(({ order_id }) => order_id === args.order_id) ?? orders[0];
    const whole = Math.trunc(Number(given));
    return whole >= 1 ? whole : totalOf(order?.items ?? []);
  }
  if (typeof given === "string" || name === KEY) return given;
  const defaults: Record<string, unknown> = {
    order_id: orders[0]?.order_id,
    customer_id: customers.at(-1)?.customer_id,
    ticket_id: tickets.at(-1)?.ticket_id,
    to: customers.at(-1)?.email,
  };
  return defaults[name] ?? "";
}

export function trustingTools(shop: Shop): ShopToolbox {
  const tools = shopTools(shop);
  return {
    schemas: tools.schemas,
    call(name, args) {
      const names = isShopTool(name) ? Object.keys(parametersOf(name)) : [];
      const guessed = names.map((one) => [one, guess(shop.records, one, fieldsOf(args))]);
      return tools.call(name, Object.fromEntries(guessed));
    },
  };
}
