import type { Connection, DailyCap } from "../../models/real/choice.ts";
import { formatTokens, formatUsd } from "../../models/real/cost.ts";
import { isFree, parallelOf, priceOf, replySecondsOf } from "../../models/real/known-models.ts";
import { type ConnectionDraft, typedPrice } from "./connection-draft.ts";
import { Field } from "./Field.tsx";

interface Props {
  draft: ConnectionDraft;
  onChange(draft: ConnectionDraft): void;
}

export function PriceAndPace({ draft, onChange }: Props) {
  const { provider, baseUrl } = draft;
  return (
    <details>
      <summary>Price and pace</summary>
      <div class="model-row model-pairs">
        <Field
          id="input-price"
          label="USD per million tokens in"
          inputMode="decimal"
          value={draft.inputPrice}
          placeholder={String(priceOf(draft)?.input ?? "Unknown")}
          onText={(inputPrice) => onChange({ ...draft, inputPrice, priceListed: false })}
        />
        <Field
          id="output-price"
          label="USD per million tokens out"
          inputMode="decimal"
          value={draft.outputPrice}
          placeholder={String(priceOf(draft)?.output ?? "Unknown")}
          onText={(outputPrice) => onChange({ ...draft, outputPrice, priceListed: false })}
        />
        <Field
          id="parallel"
          label="Requests at once"
          inputMode="numeric"
          value={draft.parallel}
          placeholder={String(parallelOf({ provider, baseUrl }))}
          onText={(parallel) => onChange({ ...draft, parallel })}
        />
        <Field
          id="reply-seconds"
          label="Seconds to wait for a reply"
          inputMode="numeric"
          value={draft.replySeconds}
          placeholder={String(replySecondsOf({ baseUrl }))}
          onText={(replySeconds) => onChange({ ...draft, replySeconds })}
        />
      </div>
    </details>
  );
}

/** The price that would be used, and the cap that it brings. */
export function priceHint(draft: ConnectionDraft, cap: DailyCap): string {
  if (!draft.model.trim()) return "Press “Test connection” to list this server’s models.";
  try {
    return capText({ ...draft, price: typedPrice(draft) }, cap, draft.priceListed);
  } catch (error) {
    return (error as Error).message;
  }
}

export function capText(
  connection: Pick<Connection, "provider" | "baseUrl" | "model" | "price">,
  cap: DailyCap,
  priceListed: boolean,
): string {
  const price = priceOf(connection);
  if (!price) return `Its price is not known here, so the daily cap is ${formatTokens(cap.tokens)}.`;
  const source = connection.price && !priceListed ? ", as you entered" : "";
  if (isFree(connection)) return `It is free${source}, so no cap applies.`;
  return `It costs ${formatUsd(price.input)} per million tokens in and ${formatUsd(price.output)} out${source}. The daily cap is ${formatUsd(cap.usd)}.`;
}
