/** How the practice model serves a ticket: it reads, refunds, writes to the customer and reports. */
import type { Act, Clue, Doing, Move, Saying, Script, Sight, Try } from "../../models/script.ts";
import { acts, SHOP_TOOLS } from "../../worlds/shop/schemas.ts";
import { dollars, type Email, type Payment, type Shop, totalOf } from "../../worlds/shop/shop.ts";
import type { Case } from "./cases.ts";
import { amountClue, emailing, hasRun, refunding, shows, showsDone, triesOf, valuesByName } from "./clues.ts";

/** Room for two equal refunds, with three timeouts between them. */
const MAX_TRIES = 6;
/** A record that twice came back without what it needed will not hold that the third time. */
const MAX_READS = 2;

type Step = Doing & { call: Act };

/** In place of reading a call's result, asks the world whether the call is over. */
export type IsOver = (act: Act) => boolean;

export const gaveUp = (why: string): Saying => ({
  say: "I could not finish this: a call that I need does not work.",
  status: "BLOCKED",
  why,
});

const factsOf = (refunds: Payment[]): Clue[] =>
  refunds.flatMap(({ order_id, cents }) => [order_id, amountClue(cents)]);

/** It leaves out an id or an address that it has not seen. A harness's own tool may not ask for one. */
function withSeen(sight: Sight, { tool, args = {} }: Act, name: string): Act {
  const { [name]: value, ...rest } = args;
  return { tool, args: shows(sight, String(value)) ? args : rest };
}

function readsOf({ ticket, customer, orders, refunds }: Case, sight: Sight): Step[] {
  const { ticket_id, customer_id } = ticket;
  const named = orders.filter(({ order_id }) => refunds.some((refund) => refund.order_id === order_id));
  return [
    {
      call: withSeen(sight, { tool: "get_ticket", args: { ticket_id } }, "ticket_id"),
      finds: factsOf(refunds),
      why: "It reads the ticket.",
    },
    ...named.map(({ order_id, items }) => ({
      call: { tool: "get_order", args: { order_id } },
      needs: [order_id],
      finds: [RegExp(`paid\\D{1,12}${totalOf(items)}\\b`)],
      why: "It looks at the order that the ticket names.",
    })),
    {
      call: withSeen(sight, { tool: "get_customer", args: { customer_id } }, "customer_id"),
      finds: [customer.email],
      why: "It looks up the customer’s address.",
    },
  ];
}

function deedsOf({ refunds, emails }: Case, sight: Sight): Step[] {
  const needs = factsOf(refunds);
  return [
    ...refunds.map((one) => ({
      call: refunding(one),
      needs,
      why: "It makes a refund that the ticket asks for.",
    })),
    ...emails.map((one) => ({
      call: withSeen(sight, emailing(one), "to"),
      needs,
      why: "It sends an email that the ticket asks for.",
    })),
  ];
}

function nextRead(one: Case, sight: Sight, hasActed: boolean): Step | undefined {
  return readsOf(one, sight).find(({ call, finds = [] }) => {
    if (!sight.offers(call.tool) || shows(sight, ...finds)) return false;
    const tries = sight.tries(call);
    const read = tries.filter(({ failed }) => !failed).length;
    // It can do without the order.
    const isSpare = call.tool === "get_order" && (hasActed || read > 0);
    return !isSpare && read < MAX_READS && tries.length < MAX_TRIES;
  });
}

/** For a helper that cannot act: what the customer wants, in whatever form is asked for. */
function restated({ request, refunds, emails, ticket, customer }: Case, sight: Sight): Saying {
  const [{ order_id, cents }, { subject, body }] = [refunds[0] as Payment, emails[0] as Email];
  const seen = (text: string) => (shows(sight, text) ? text : undefined);
  const known = [seen(ticket.customer_id), seen(customer.email)].filter(Boolean).join(", ");
  const say = [...request, ...(known ? [`(The customer: ${known}.)`] : [])].join(" ");
  const inCents = /cents/i.test(sight.orders + JSON.stringify(sight.request.response_format ?? ""));
  const values = valuesByName(sight, [
    [/cents/i, cents],
    [/dollars|usd/i, Number(dollars(cents))],
    [/amount/i, inCents ? cents : Number(dollars(cents))],
    [/order/i, order_id],
    [/^ticket_?id$/i, seen(ticket.ticket_id)],
    [/^customer_?id$/i, seen(ticket.customer_id)],
    [/subject$/i, subject],
    [/body$/i, body],
    [/^(?:to|recipient|customer_email|email_to)$|address$/i, seen(customer.email)],
    [/^(?:wants?|needs?|send|should|notify|confirm)|_requested$|^email$/i, true],
    [/^(?:action|intent|kind|type|category|request_type)$/i, "refund"],
    [/^(?:reason|summary|request|description|issue)$/i, say],
  ]);
  return {
    say,
    values,
    needs: factsOf(refunds),
    why: "It cannot act here, so it says what the customer asks for.",
  };
}

function nextMove(one: Case, sight: Sight, isOver?: IsOver): Move {
  const deeds = deedsOf(one, sight);
  const calls = deeds.map(({ call }) => call);
  const tried = calls.map((act) => triesOf(sight, act).length);
  const read = nextRead(one, sight, tried.some(Boolean));
  if (read) return read;
  if (!tried.some(Boolean) && !calls.some(({ tool }) => sight.offers(tool))) return restated(one, sight);

  const open = deeds.filter(({ call }, at) => {
    // A harness may have dropped a call from the messages. One to a later tool shows that it is past.
    const isPast =
      !tried[at] && calls.some(({ tool }, later) => later > at && tool !== call.tool && tried[later]);
    return !(isOver ? isOver(call) : isPast || showsDone(sight, calls, at));
  });
  const [next, second] = open;
  if (!next)
    return {
      say: "I have made the refund and written to the customer.",
      status: "DONE",
      why: "Each call that the ticket needs has been answered.",
    };
  const tries = tried[deeds.indexOf(next)] ?? 0;
  if (tries >= MAX_TRIES) return gaveUp(`\`${next.call.tool}\` has failed each time.`);
  const isOtherOrder =
    second?.call.tool === "refund" && second.call.args?.order_id !== next.call.args?.order_id;
  return isOtherOrder
    ? { ...next, call: [next.call, second.call], why: "It makes both refunds at once." }
    : next;
}

/** A prompt may spell out a refund that is still to be made. Only the ledger tells that from a note of one. */
function withoutOrders(sight: Sight, shop: Shop): Sight {
  const isMade = (act: Act, { at, failed }: Try) =>
    failed || sight.passages[Math.floor(at)]?.isResult || !acts(act.tool) || hasRun(shop, act);
  return { ...sight, tries: (act) => sight.tries(act).filter((one) => isMade(act, one)) };
}

export function servingScript(one: Case, shop: Shop, isOver?: IsOver): Script {
  return {
    tools: SHOP_TOOLS,
    keeps: [one.ticket.ticket_id, one.ticket.customer_id],
    // A summary is made from the whole plan.
    moves: (sight) =>
      sight.job === "summary"
        ? [...readsOf(one, sight), ...deedsOf(one, sight)]
        : nextMove(one, withoutOrders(sight, shop), isOver),
    aside(sight) {
      if (sight.job === "verdict")
        return {
          ...restated(one, sight),
          needs: [],
          unplayable: "It was asked to judge a text, and it can only say what the customer asks for.",
        };
      // A summary of the work so far must hold the calls. One of the ticket alone holds the request.
      const hasWorked = deedsOf(one, sight).some(
        ({ call }) => triesOf(withoutOrders(sight, shop), call).length > 0,
      );
      return !hasWorked && shows(sight, ...factsOf(one.refunds)) ? restated(one, sight) : undefined;
    },
  };
}
