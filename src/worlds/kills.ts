import { fieldsOf } from "../basics/json.ts";
import type { Service, World } from "../engine/task.ts";

export interface Kill {
  /** A tool's name. Without one, every call to the world counts, `memory` included. */
  tool?: string;
  /** Which of those calls, counted from 1 since the start or the kill before. */
  nth: number;
  when: "before" | "after";
}

/** Kills Python at each of these points in turn. Its stage then starts again, and only the world lasts. */
export function withKills<W extends World>(world: W, kills: readonly Kill[], onKill: () => void): W {
  const ahead = [...kills];
  let calls = 0;

  const killing =
    (owner: string, service: Service): Service =>
    async (call, session) => {
      const [kill] = ahead;
      const isTool = owner === "tools" && call.action === "call";
      const name = isTool ? String(fieldsOf(call.payload).name) : `${owner}.${call.action}`;
      if (!kill || (kill.tool ?? name) !== name || ++calls < kill.nth) return service(call, session);
      ahead.shift();
      calls = 0;
      const answer = kill.when === "after" && (await service(call, session));
      if (answer && "halt" in answer) return answer;
      onKill();
      const moment = answer
        ? `after \`${name}\` ran, before the result came back`
        : `before its call to \`${name}\` arrived`;
      return session.kill(`Python was killed ${moment}.`, call.line);
    };

  const services = Object.entries(world.services).map(([owner, service]) => [owner, killing(owner, service)]);
  return { ...world, services: Object.fromEntries(services) };
}
