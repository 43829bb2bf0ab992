import * as z from "zod/mini";
import { fieldsOf } from "../basics/json.ts";
import { MAX_PRINTED_CHARACTERS } from "../engine/session.ts";
import type { Service } from "../engine/task.ts";

export const MAX_USER_CALLS = 5_000;

const streamRead = z.object({ read: z.int(), of: z.int() });

/** The simulated user. One without `approve` or `nextMessage` cannot be asked so. */
export interface User {
  approve?(command: string): boolean | Promise<boolean>;
  /** Null at the end of the conversation. */
  nextMessage?(): string | null;
}

/** What stands behind `user` in Python. */
export function userService(user: User): Service {
  let calls = 0;
  return async ({ action, payload, line }, session) => {
    if (++calls > MAX_USER_CALLS)
      return session.halt(
        "rule",
        `A task may use \`user\` ${MAX_USER_CALLS.toLocaleString("en-US")} times.`,
        line,
      );
    const given = String(fieldsOf(payload).text ?? "");
    const text = given.slice(0, MAX_PRINTED_CHARACTERS);
    if (action === "show") {
      const chunks = streamRead.safeParse(fieldsOf(payload).chunks).data;
      session.trace.push({ type: "user", action, text, line, ...(chunks && { chunks }) });
      return { value: null };
    }
    if (action === "approve" && user.approve) {
      const approved = await user.approve(given);
      session.trace.push({ type: "user", action, text, approved, line });
      return { value: approved };
    }
    if (action === "next_message" && user.nextMessage) {
      const message = user.nextMessage();
      session.trace.push({ type: "user", action, text: message, line });
      return { value: message };
    }
    return { raise: "HarnessError", message: `This task has no \`user.${action.slice(0, 80)}\`.` };
  };
}
