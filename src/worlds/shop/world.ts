import type { World } from "../../engine/task.ts";
import { type Toolbox, toolService } from "../tools.ts";
import type { Shop } from "./shop.ts";
import { shopTools } from "./tools.ts";

/** A harness that checks each call against the records makes several calls for each of the model's. */
export const MAX_SHOP_CALLS = 300;

export interface ShopWorld extends World {
  shop: Shop;
}

export function shopWorld(shop: Shop, toolbox: Toolbox = shopTools(shop)): ShopWorld {
  return { shop, services: { tools: toolService(toolbox, MAX_SHOP_CALLS) } };
}
