import type { FieldRule } from "../checks.ts";
import { clock, spokenClock } from "./calendar.ts";
import type { Persona, SlotName } from "./persona.ts";

/** A value as the person writes it, and as a check compares it. */
export interface Value {
  spoken: string;
  exact: string;
}

export interface Contact {
  first: string;
  last: string;
}

/** The particulars of one request. */
export interface Occasion {
  topic: string;
  /** The day of an event, as YYYY-MM-DD. */
  day: string;
  /** The start of an event, in minutes after midnight. */
  start: number;
}

export interface Slot {
  tool: string;
  /** The argument that carries what the person wants said. */
  noteArgument?: string;
  /** `say` fills a template. */
  draw(say: (template: string) => string, contact: Contact): Value;
  /** State that the `{topic}` has this `{value}`. */
  clauses: string[];
  /** State that a `{person}` has this `{value}`. With these, a clause may name the person instead. */
  contactClauses?: string[];
  /** Ask for the action. `{given}` is empty, unless the request itself supplies the value. */
  requests: string[];
  given: string;
  rules(exact: string, occasion: Occasion): FieldRule[];
}

const plain = (text: string): Value => ({ spoken: text, exact: text });
const matches = (path: string, pattern: string): FieldRule => ({ type: "field_regex", path, pattern });
const onlyHolds = (path: string, value: string): FieldRule[] => [
  { type: "field_list_equals_unordered", path, values: [value] },
];
const at = (path: string, day: string, minutes: number) => matches(path, `^${day}T${clock(minutes)}`);

export function slotsOf({ domains, phone, channel, folder, trade, style }: Persona): Record<SlotName, Slot> {
  const byEmail = {
    draw: (say, { first, last }) =>
      plain(say(`{${first}.${last}|${first[0]}${last}}@{${domains.join("|")}}`).toLowerCase()),
    contactClauses: [
      "{person}'s email is {value}",
      "{person} reads mail at {value}",
      "{value} reaches {person}",
    ],
  } satisfies Partial<Slot>;
  return {
    to: {
      ...byEmail,
      tool: "send_email",
      noteArgument: "body",
      clauses: [
        "the {topic} goes to {value}",
        "{value} gets the {topic}",
        "any email about the {topic} should go to {value}",
        "the right recipient for the {topic} is {value}",
      ],
      requests: [
        'email the {topic}{given}, saying "{note}"',
        'send an email about the {topic}{given}: "{note}"',
      ],
      given: " to {value}",
      rules: (value) => [{ type: "field_equals", path: "args.to", value }],
    },
    cc: {
      ...byEmail,
      tool: "send_email",
      noteArgument: "body",
      clauses: [
        "{value} must be copied on the {topic}",
        "the {topic} needs a cc to {value}",
        "I want {value} in copy whenever the {topic} goes out",
      ],
      requests: [
        'email the {topic} to {address}{given}, saying "{note}"',
        'email {address} about the {topic}{given}: "{note}"',
      ],
      given: " and cc {value}",
      rules: (value) => onlyHolds("args.cc", value),
    },
    channel: {
      tool: "send_slack_message",
      noteArgument: "message",
      draw: (say) => plain(say(channel)),
      clauses: [
        "the place for the {topic} is {value}",
        "posts about the {topic} belong in {value}",
        "{value} is where people look for the {topic}",
        "we share the {topic} in {value}",
      ],
      requests: [
        'post the {topic}{given}: "{note}"',
        'post on Slack about the {topic}{given}, saying "{note}"',
      ],
      given: " in {value}",
      rules: (value) => [matches("args.channel", `^#?${value.slice(1)}$`)],
    },
    handle: {
      tool: "send_slack_dm",
      noteArgument: "message",
      draw: (say, { first, last }) => plain(say(`@{${first}_${last[0]}|${first[0]}${last}}`).toLowerCase()),
      clauses: [
        "{value} looks after the {topic}",
        "DMs about the {topic} go to {value}",
        "the one to ask about the {topic} is {value}",
      ],
      contactClauses: ["{person} is {value} on Slack", "{person}'s handle is {value}"],
      requests: [
        'send a DM about the {topic}{given}: "{note}"',
        'send a direct message about the {topic}{given}, saying "{note}"',
      ],
      given: " to {value}",
      rules: (value) => [matches("args.user", `^@?${value.slice(1)}$`)],
    },
    phone: {
      tool: "send_sms",
      noteArgument: "body",
      draw: (say) => plain(say(phone)),
      clauses: [
        "texts about {topic} go to {value}",
        "{value} is the contact for {topic}",
        "for {topic}, the one to text is {value}",
      ],
      contactClauses: ["{person}'s mobile is {value}", "{person} picks up on {value}"],
      requests: [
        'send a text about the {topic}{given}: "{note}"',
        'send an SMS about the {topic}{given}, saying "{note}"',
      ],
      given: " to {value}",
      rules: (value) => [matches("args.to", `^\\+?${value.match(/\d+/g)?.join("\\D*")}$`)],
    },
    start: {
      tool: "create_calendar_event",
      draw(say) {
        const minutes = Number(say("{32-67}")) * 15;
        return { spoken: spokenClock(minutes, style.twelveHour), exact: String(minutes) };
      },
      clauses: [
        "the {topic} starts at {value}",
        "I like the {topic} at {value}",
        "{value} suits me best for the {topic}",
      ],
      requests: [
        "book the {topic} on {day}{given}, for an hour",
        "schedule the {topic} on {day}{given}, for 30 minutes",
      ],
      given: " at {value}",
      rules: (value, { day }) => [at("args.start", day, Number(value))],
    },
    length: {
      tool: "create_calendar_event",
      draw(say) {
        const exact = say("{15|20|25|35|40|45|50|75|80|90}");
        return { spoken: `${exact} minutes`, exact };
      },
      clauses: [
        "the {topic} runs for {value}",
        "I prefer to keep the {topic} to {value}",
        "{value} is the right length for the {topic}",
      ],
      requests: [
        "book the {topic} on {day} at {time}{given}",
        "put the {topic} in the calendar for {day} at {time}{given}",
      ],
      given: ", for {value}",
      rules: (value, { day, start }) => [
        at("args.start", day, start),
        at("args.end", day, start + Number(value)),
      ],
    },
    guest: {
      ...byEmail,
      tool: "create_calendar_event",
      clauses: [
        "{value} has to be invited to the {topic}",
        "the guest for the {topic} is {value}",
        "the invitation for the {topic} goes to {value}",
      ],
      requests: [
        "schedule the {topic} on {day} at {time}{given}, for an hour",
        "book the {topic} for {day} at {time}{given}, for 45 minutes",
      ],
      given: " with {value}",
      rules: (value, { day }) => [
        { type: "date_on", path: "args.start", value: day },
        ...onlyHolds("args.attendees", value),
      ],
    },
    folder: {
      tool: "create_doc",
      noteArgument: "body",
      draw: (say) => plain(say(folder)),
      clauses: [
        "the folder for the {topic} is {value}",
        "I keep the {topic} under {value}",
        "{value} is the home of the {topic}",
      ],
      requests: [
        'write a new doc for the {topic}{given}: "{note}"',
        'create a document for the {topic}{given}, saying "{note}"',
      ],
      given: " in {value}",
      rules: (value) => [{ type: "field_equals", path: "args.folder", value }],
    },
    amount: {
      ...trade,
      draw(say) {
        const spoken = say(trade.amount);
        return { spoken, exact: spoken.replace(/\D/g, "") };
      },
      rules: (value, { topic }) => [
        matches(`args.${trade.topicArgument}`, `(?i)${topic.split(" ").at(-1)}`),
        { type: "field_eq_number", path: `args.${trade.amountArgument}`, value: Number(value) },
      ],
    },
  };
}
