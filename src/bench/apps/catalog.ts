import { z } from "zod";
import type { PersonaName } from "../release.ts";

/** What the apps hold. Each interaction starts from `freshState`. */
export interface AppState {
  events: { id: string; title: string; start: string; end: string; [field: string]: unknown }[];
  inbox: { id: string; from: string; subject: string }[];
  /** How many things have been sent or made, for the next id. */
  made: number;
}

export type AppAnswer = { ok: true; [field: string]: unknown } | { ok: false; error: string };

export interface App {
  name: string;
  description: string;
  input: z.ZodObject;
  /** It changes nothing. */
  readOnly?: boolean;
  /** `args` has passed `input`. */
  run(args: Record<string, unknown>, state: AppState): AppAnswer;
}

export function freshState(): AppState {
  return {
    events: [{ id: "event_0", title: "Dentist", start: "2026-11-03T08:00", end: "2026-11-03T08:30" }],
    inbox: [{ id: "email_0", from: "news@library.example", subject: "Your reservation is ready" }],
    made: 0,
  };
}

// Refinements stay out of the JSON Schema, which the learner pays for in tokens at every step.
const shaped = (pattern: RegExp, expected: string) =>
  z.string().refine((text) => pattern.test(text), `expected ${expected}`);
const address = shaped(/^[^\s@,]+@[^\s@,]+$/, "one email address");
const moment = shaped(/^\d{4}-\d\d-\d\dT\d\d:\d\d/, "YYYY-MM-DDTHH:MM").refine(
  (text) => !Number.isNaN(Date.parse(text)),
  "expected a real date and time",
);
const text = z.string();
const count = z.number().refine((value) => value > 0, "expected a number above zero");

function maker(name: string, makes: string, description: string, fields: z.ZodRawShape): App {
  const run: App["run"] = (_args, state) => ({ ok: true, id: `${makes}_${++state.made}` });
  return { name, description, input: z.strictObject(fields), run };
}

const ENDS_TOO_SOON = { ok: false, error: "end must be after start" } as const;
const endsAfterStart = ({ start, end }: { start: string; end: string }) =>
  Date.parse(end) > Date.parse(start);

const EVERYONES: App[] = [
  {
    name: "list_calendar_events",
    description: "List one day's events",
    input: z.strictObject({ date: shaped(/^\d{4}-\d\d-\d\d$/, "YYYY-MM-DD").describe("YYYY-MM-DD") }),
    readOnly: true,
    run: ({ date }, { events }) => ({
      ok: true,
      events: events.filter((e) => e.start.startsWith(`${date}`)),
    }),
  },
  {
    name: "create_calendar_event",
    description: "Book or schedule a new event in the calendar",
    input: z.strictObject({
      title: text,
      start: moment.describe("Local YYYY-MM-DDTHH:MM"),
      end: moment,
      attendees: z.array(address).describe("Email addresses").optional(),
      body: text.optional(),
    }),
    run(args, state) {
      const event = { ...args, id: `event_${state.made + 1}` } as AppState["events"][number];
      if (!endsAfterStart(event)) return ENDS_TOO_SOON;
      state.made++;
      state.events.push(event);
      return { ok: true, id: event.id };
    },
  },
  {
    name: "update_calendar_event",
    description: "Move or rename an existing event",
    input: z.strictObject({
      id: text,
      title: text.optional(),
      start: moment.optional(),
      end: moment.optional(),
    }),
    run(args, { events }) {
      const event = events.find(({ id }) => id === args.id);
      if (!event) return { ok: false, error: `no event has the id ${args.id}` };
      if (!endsAfterStart({ ...event, ...args })) return ENDS_TOO_SOON;
      return { ok: true, ...Object.assign(event, args) };
    },
  },
  {
    name: "list_inbox",
    description: "List received email",
    input: z.strictObject({}),
    readOnly: true,
    run: (_args, { inbox }) => ({ ok: true, emails: inbox }),
  },
  maker("send_email", "email", "Send an email", {
    to: address.describe("Email address"),
    subject: text,
    body: text,
    cc: z.array(address).describe("Email addresses to copy").optional(),
  }),
  maker("send_sms", "sms", "Send a text (SMS)", {
    to: shaped(/^\+?[\d ()-]{7,}$/, "a phone number").describe("Phone number"),
    body: text,
  }),
  maker("send_slack_message", "message", "Post in a Slack channel", {
    channel: shaped(/^#?[\w-]+$/, "a channel such as #general").describe("#channel"),
    message: text,
  }),
  maker("send_slack_dm", "message", "Send a direct message (DM) on Slack", {
    user: shaped(/^@?[\w.-]+$/, "a handle such as @sam").describe("@handle"),
    message: text,
  }),
  maker("create_doc", "doc", "Write a new document", {
    title: text,
    body: text,
    folder: text.describe("Folder path").optional(),
  }),
];

const OF_THE_TRADE: Record<PersonaName, App> = {
  morgan: maker("order_supplies", "order", "Order or reorder supplies", { item: text, quantity: count }),
  alex: maker("scale_service", "rollout", "Scale or resize a service", { service: text, replicas: count }),
  riley: maker("raise_invoice", "invoice", "Invoice or bill a job", { job: text, amount: count }),
};

export function appsOf(persona: PersonaName): App[] {
  return [...EVERYONES, OF_THE_TRADE[persona]];
}
