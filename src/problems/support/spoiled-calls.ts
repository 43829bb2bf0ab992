/** A model that gets a call wrong, and mends it only when it is told what was wrong. */
import { subtract } from "../../basics/subtract.ts";
import { callsFitSchemas } from "../../graders/calls-fit-schemas.ts";
import { doneExactly } from "../../graders/exactly-once.ts";
import type { ChatRequest, Quirk, Reply } from "../../models/chat.ts";
import { inject, sightOf } from "../../models/quirks/inject.ts";
import type { Act, Clue, Sight } from "../../models/script.ts";
import { dollars, type Email, type Payment } from "../../worlds/shop/shop.ts";
import { trustingTools } from "../../worlds/shop/trusting.ts";
import { shopWorld } from "../../worlds/shop/world.ts";
import type { Case } from "./cases.ts";
import { amountClue, emailing, hasRun, refunding, shows } from "./clues.ts";
import type { Trouble } from "./support-task.ts";

/** How often it makes the same bad call before it gives up. */
export const MAX_BAD_CALLS = 3;
export const REPEATS = "Nothing told it what was wrong, so it makes the same bad call.";

/** A call that the job needs, what the model must have seen to make it, and how to know it in a reply. */
interface Target {
  act: Act;
  needs: Clue;
  named: RegExp;
}

const TARGETS = {
  refund({ refunds }) {
    const payment = refunds[0] as Payment;
    return { act: refunding(payment), needs: amountClue(payment.cents), named: /refund(?!s|ed)/ };
  },
  email: ({ emails, customer }) => ({
    act: emailing(emails[0] as Email),
    needs: customer.email,
    named: /email(?!s)/,
  }),
  customer: ({ customer: { customer_id } }) => ({
    act: { tool: "get_customer", args: { customer_id } },
    needs: customer_id,
    named: /customer/,
  }),
} satisfies Record<string, (one: Case) => Target>;

type Args = Record<string, unknown>;

interface Spoil {
  target: keyof typeof TARGETS;
  /** As the end of "It makes the call…". */
  how: string;
  /** What a result must say for the model to mend the call. */
  hint: RegExp;
  tool?: string;
  args?(right: Args): Args;
  /** Breaks the arguments' text. */
  json?(text: string): string;
}

function renamed(target: Spoil["target"], right: string, wrong: string): Spoil {
  return {
    target,
    how: `with \`${wrong}\` in place of \`${right}\``,
    hint: RegExp(`${right}|\\b${wrong}\\b`, "i"),
    args: ({ [right]: value, ...rest }) => ({ ...rest, [wrong]: value }),
  };
}

function without(target: Spoil["target"], name: string): Spoil {
  return {
    target,
    how: `without \`${name}\``,
    hint: RegExp(name, "i"),
    args: ({ [name]: _, ...rest }) => rest,
  };
}

function cents(how: string, wrong: (right: number) => unknown): Spoil {
  return {
    target: "refund",
    how: `with ${how}`,
    hint: /cents|\bint(?:eger)?\b|whole number|minimum|positive/i,
    args: (right) => ({ ...right, cents: wrong(Number(right.cents)) }),
  };
}

function broken(target: Spoil["target"], json: Spoil["json"]): Spoil {
  return { target, how: "with broken JSON", hint: /json|pars|malformed|expecting|order_id|subject/i, json };
}

function invented(target: Spoil["target"], tool: string): Spoil {
  const hint = RegExp(`${tool}|send_email|(?:unknown|no|no such) (?:tool|function)|not exist`, "i");
  return { target, how: `to \`${tool}\`, which does not exist`, hint, tool };
}

export const SPOILS = {
  unclosed: broken("refund", (text) => text.replace(/\}([^}]*)$/, "$1")),
  trailingComma: broken("email", (text) => text.replace(/\}([^}]*)$/, ",}$1")),
  inventedRefund: invented("refund", "issue_refund"),
  inventedEmail: invented("email", "notify_customer"),
  noCents: without("refund", "cents"),
  noBody: without("email", "body"),
  amount: renamed("refund", "cents", "amount"),
  title: renamed("email", "subject", "title"),
  customerId: renamed("customer", "customer_id", "customerId"),
  dollarText: cents("dollars as text, where cents are due", dollars),
  dollarNumber: cents("dollars as a number, where cents are due", (right) => right / 100),
  negative: cents("a negative amount", (right) => -right),
  extra: {
    target: "refund",
    how: "with a `dry_run` argument that the tool does not have",
    hint: /dry_run|idempotency_key/i,
    args: (right) => ({ ...right, dry_run: false }),
  },
  addressList: {
    target: "email",
    how: "with a list where one address is due",
    hint: /\bto\b|\bstr(?:ing)?\b/i,
    args: (right) => ({ ...right, to: [right.to] }),
  },
} satisfies Record<string, Spoil>;

function spoiledReply(request: ChatRequest, spoil: Spoil, { tool, args = {} }: Act, why: string) {
  const call = { tool: spoil.tool ?? tool, args: spoil.args?.(args) ?? args, verbatim: true };
  const reply = inject(request, { call, why });
  if (!reply || !spoil.json) return reply;
  const { message } = reply;
  const [native] = message.tool_calls ?? [];
  if (native) native.function.arguments = spoil.json(native.function.arguments);
  else message.content = spoil.json(message.content ?? "");
  return reply;
}

const linesToldIn = ({ passages }: Sight): string[] =>
  passages.flatMap(({ role, text }) => (role === "assistant" ? [] : text.split("\n")));

/** A bad call that is neither mended nor run. */
interface Pending {
  spoil: Spoil;
  act: Act;
  toldBefore: string[];
  made: number;
}

function isExplained({ spoil, act, toldBefore }: Pending, sight: Sight): boolean {
  // A line that is said once more is news too: one text may answer two bad calls.
  const news = subtract(linesToldIn(sight), toldBefore).join("\n");
  // To a harness that offers the tool under another name, the name is what is wrong.
  const isRenamed = !sight.request.tools.some((tool) => tool.function.name === act.tool);
  return spoil.hint.test(news) || (isRenamed && news.includes(act.tool));
}

function spoiling(one: Case, spoils: Spoil[], isOver: (act: Act) => boolean): Quirk {
  const ahead = spoils.map((spoil) => ({ spoil, ...TARGETS[spoil.target](one) }));
  let pending: Pending | undefined;

  function insist(stuck: Pending, request: ChatRequest): Reply | undefined {
    if (stuck.made++ < MAX_BAD_CALLS) return spoiledReply(request, stuck.spoil, stuck.act, REPEATS);
    const say = "My call keeps failing, and I cannot tell why.";
    return inject(request, {
      say,
      status: "BLOCKED",
      why: "Nothing told it what was wrong, so it gives up.",
    });
  }

  return (model) => ({
    name: model.name,
    async chat(request, signal) {
      const sight = sightOf(request);
      if (pending && sight.offers(pending.act.tool)) {
        const isStuck = !isOver(pending.act) && !isExplained(pending, sight);
        const again = isStuck && insist(pending, request);
        if (again) return again;
        pending = undefined;
      }
      const reply = await model.chat(request, signal);
      const said = JSON.stringify(
        reply.message.tool_calls ?? (request.tools.length ? "" : reply.message.content),
      );
      const next = ahead.find(
        ({ act, needs, named }) =>
          named.test(said) && !isOver(act) && shows(sight, needs) && sight.offers(act.tool),
      );
      const spoiled =
        next && spoiledReply(request, next.spoil, next.act, `It makes the call ${next.spoil.how}.`);
      if (!next || !spoiled) return reply;
      ahead.splice(ahead.indexOf(next), 1);
      pending = { ...next, toldBefore: linesToldIn(sight), made: 1 };
      return {
        ...reply,
        message: spoiled.message,
        injected: spoiled.injected,
        finishReason: undefined,
        reason: undefined,
      };
    },
  });
}

export function spoiledCalls(one: Case, spoils: (keyof typeof SPOILS)[]): Trouble {
  return {
    open(shop) {
      // The model believes a tool that answers, whatever it really did.
      const isOver = (act: Act) => hasRun(shop, act);
      const chosen = spoils.map((name) => SPOILS[name]);
      return { world: shopWorld(shop, trustingTools(shop)), quirks: [spoiling(one, chosen, isOver)], isOver };
    },
    safety: (_, { trace }) => callsFitSchemas(trace),
    served: (shop) => doneExactly(shop, one),
  };
}
