/**
 * What the practice model would do on one task.
 *
 * A script may know the task's plan, but acts only on what the request shows. The model keeps nothing between
 * calls, so a harness that drops, cuts or hides something gets the behaviour of a model that never saw it.
 *
 * A script speaks in the world's own tools. The model puts each call into whatever the harness offers (renamed
 * tools, a shell, a text protocol), and each ending into the form that it asks for (a final-answer tool, JSON).
 */

import type { ChatRequest, Model } from "./chat.ts";

/** Only the practice model takes a script. */
export interface ScriptedModel extends Model {
  following(script: Script): Model;
}

export const takesScript = (model: Model): model is ScriptedModel => "following" in model;

export interface Script {
  /** The task as it is put. While it is out of sight, the model does not know what it is working on. */
  question?: string;
  /** The names of the world's tools. Any other is the learner's, and failing to understand it is our limit. */
  tools?: string[];
  /**
   * The plan, walked from the top at every call: the reply is the first move that is still to be made.
   * A function is asked at every call. A single move from it is made as it is, once its `needs` are in sight.
   * With no moves, `question` is looked up.
   */
  moves?: Move[] | ((sight: Sight) => Move | Move[] | undefined);
  /**
   * Asked first when a request offers no way to act: a helper, an extractor, a judge, a summariser. With no
   * reply from it, the model's own rules for summaries and verdicts apply, and then `moves`.
   */
  aside?(sight: Sight): Saying | undefined;
  /** A summary keeps each line in sight that shows one of these, or a move's `needs` or `finds`. */
  keeps?: Clue[];
  /** Of a lookup: known when a sentence about the question holds it, whatever its wording. Never said unseen. */
  answer?: string;
}

/**
 * Something to look for in the request. Text is found through JSON escapes, line numbers and changed spacing.
 * A pattern is tried on each message as it stands, and as plain lines.
 */
export type Clue = string | RegExp;

/** A call, in the world's own words. */
export interface Act {
  tool: string;
  args?: Record<string, unknown>;
  /** For a quirk that spoils a call: the name and arguments go out as they are, whatever the schema says. */
  verbatim?: boolean;
}

export type Move = Doing | Saying;

interface Conditions {
  /** One sentence for the trace, such as "The log gives the port, so it puts that in the settings." */
  why: string;
  /**
   * Must be in sight: list every fact that the move uses and the question does not give. Without one, the model
   * goes back to the earlier move that `finds` it, twice at most, and then gives up.
   */
  needs?: Clue[];
}

/**
 * Done once a result that has not `failed` is in sight, after the move before it. After a failure the model
 * follows `ifFailed`, or tries again: three times in all, and then it gives up.
 */
export interface Doing extends Conditions {
  /** Several go out in one reply, where the harness allows that. */
  call: Act | Act[];
  /** Said beside the call, such as notes that the prompt asks the model to keep. */
  remark?: string | undefined;
  /** What the call is for. With all of it in sight, however it got there, the call is not made. */
  finds?: Clue[];

  /** Made in its place once it has failed or been refused. The plan then goes on: `[]` just lets it go. */
  ifFailed?: Move[];
}

/** A reply in words, which ends the walk. */
export interface Saying extends Conditions {
  say: string;
  /** Of a job. It becomes the last line if the prompt asks for `DONE` or `BLOCKED`. */
  status?: "DONE" | "BLOCKED";
  /**
   * For the fields of a form (JSON, tags, a tool), matched by name and then by meaning. `answer` is the bare
   * value, and is `say` unless given. `verdict` is a boolean, and becomes YES, APPROVE or whatever is asked for.
   */
  values?: Record<string, unknown>;
  /** `say` is in the form that the prompt asks for, and goes out as it is, unless a tool takes the answer. */
  isInForm?: boolean;
  /** What the script could not follow. Only for our limits, never for a fault that would trip a real model. */
  unplayable?: string;
}

/** One call that the request shows, with its result. */
export interface Try {
  /** Where the result begins. Places only compare: `sight.told(clue) >= tried.at`. */
  at: number;
  result: string;
  /** The result starts with `ERROR`, however it is wrapped. */
  failed: boolean;
  /** What the harness said next, in messages of its own, before the model spoke again. */
  remark: string;
}

/** One request, as the model reads it. */
export interface Sight {
  request: ChatRequest;
  /** What the system and the user have said, without results. */
  orders: string;
  /** Each message in order. Its place is its index. `isResult` holds in a text protocol too. */
  passages: { role: string; text: string; isResult: boolean }[];
  /** The last place that shows the clue, or -1. */
  seen(clue: Clue): number;
  /** The same, leaving out the model's own words and calls. */
  told(clue: Clue): number;
  /** Each time that this call was made and answered, in order. Arguments that are left out match any. */
  tries(act: Act): Try[];
  /** Whether there is a way to call this tool of the world, under any name and in any protocol. */
  offers(tool: string): boolean;
  /** What a request that offers no way to act asks for, where its prompt makes that plain. */
  job?: "summary" | "verdict";
}
