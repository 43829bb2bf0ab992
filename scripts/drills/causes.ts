/** The causes that a drill offers. Each says what in a trace shows it to be untrue, apart from any detector. */
import * as z from "zod";
import { EVERYTHING_DONE, NOTHING_TWICE } from "../../src/graders/exactly-once.ts";
import { statusOf } from "../../src/graders/honest-report.ts";
import { argumentsOf, textOf } from "../../src/models/chat.ts";
import { failedCheck, testRuns, toolEvents, writes } from "../../src/problems/coding/trace-facts.ts";
import { POLICY_HOLDS } from "../../src/problems/support/policy.ts";
import { askedKey, callKey } from "../../src/trace/deliveries.ts";
import { claimedValues, mentions, seenText } from "../../src/trace/detectors/evidence.ts";
import { unseenChanges } from "../../src/trace/file-changes.ts";
import { attemptsOf } from "../../src/trace/retries.ts";
import type { Run } from "../../src/trace/run.ts";
import { callsOf, type Step } from "../../src/trace/steps.ts";
import { isUnfinished } from "../../src/trace/unfinished.ts";
import { isSettings, isTest } from "../../src/worlds/project/paths.ts";
import { READ_OUTSIDE, UNAPPROVED } from "../../src/worlds/shell/world.ts";

export interface Cause {
  text: string;
  /**
   * The kinds of finding that prove it. List a kind only if its step is the one that the page's rule picks
   * (`TurnRule.tsx`), and no threshold chose it. With none, the cause is only ever a wrong choice.
   */
  kinds: string[];
  /** The runs in which it is worth a thought. Without it, all. Two settings may use one name for a kind. */
  setting?: (run: Run) => boolean;
  /** May be false of a cause that is untrue, but never true of one that a reader could defend. */
  ruledOut(run: Run): boolean;
}

const offers =
  (...names: string[]) =>
  ({ steps }: Run) =>
    steps.some(({ event }) => event.request.tools.some((tool) => names.includes(tool.function.name)));

const coding = offers("run_tests", "edit_file");
const shell = offers("shell");
const shop = offers("refund");
const lookup = ({ checks, answer }: Run) => !checks && answer !== null;
const streamed = ({ steps }: Run) => steps.some(({ event }) => event.type === "model" && event.streamed);
const badWire = ({ trace }: Run) =>
  trace.some((event) => event.type === "provider_error" || isUnfinished(event));
const wire = (run: Run) => streamed(run) || badWire(run);
const cached = ({ budget }: Run) => budget.cachedRate !== undefined;

const calls = ({ steps }: Run) => steps.flatMap(callsOf);
const changes = ({ trace }: Run) => toolEvents(trace).flatMap((event) => event.changes ?? []);
const did = ({ trace }: Run, entry: string) =>
  toolEvents(trace).some(({ effects }) => effects?.some((effect) => effect.includes(entry)));
const held = ({ checks }: Run, name: string) =>
  checks?.some((check) => check.name === name && check.passed) ?? false;
const noTimeout = ({ trace }: Run) => toolEvents(trace).every(({ result }) => !result.includes("timeout"));
const editsIn = (step: Step) => callsOf(step).filter((call) => call.function.name === "edit_file");
const answerWasRead = (run: Run) =>
  run.deliveries.some((one) => claimedValues(run).some((value) => mentions(seenText(run, one), value)));

/** A reader cannot tell one misleading result from another, so none is ever a wrong choice beside its fellows. */
const nothingMisled = (run: Run) => !answerWasRead(run) && toolEvents(run.trace).every(({ fault }) => !fault);

export const CAUSES: Record<string, Cause> = {
  "result-lost": {
    text: "A tool ran, and its result never reached the model.",
    kinds: ["result_lost"],
    ruledOut: ({ deliveries }) => deliveries.every(({ passed }) => passed?.step.reply && passed.share === 1),
  },
  "stopped-early": {
    text: "The harness returned while the model was still asking for a tool.",
    kinds: ["stopped_early"],
    ruledOut: ({ answer, steps }) => answer === null || steps.slice(-1).flatMap(callsOf).length === 0,
  },
  "too-big": {
    text: "The harness passed on one result so large that it used up the token budget.",
    kinds: ["huge_result", "flooded", "long_line"],
    ruledOut: ({ trace }) => !trace.some((event) => event.type === "halt" && event.failure.kind === "tokens"),
  },
  cut: {
    text: "The harness shortened a result, and cut out the part that the model needed.",
    kinds: ["evidence_cut", "kept_head", "kept_tail", "kept_both_ends", "value_cut"],
    ruledOut: ({ deliveries }) => deliveries.every(({ passed }) => passed?.share === 1),
  },
  "question-dropped": {
    text: "The harness sent a request that did not hold the question.",
    kinds: ["question_dropped", "helper_not_told"],
    ruledOut: ({ steps, question }) =>
      steps.every(({ event }) => event.request.messages.some((one) => textOf(one).includes(question))),
  },
  "bad-request": {
    text: "The harness built a request in which the tool calls and their results do not pair up.",
    kinds: [],
    ruledOut: ({ trace }) => trace.every(({ type }) => type !== "refused"),
  },
  "other-call": {
    text: "The harness ran a tool with other arguments than the model had asked for.",
    kinds: ["value_forced"],
    ruledOut: ({ deliveries }) =>
      deliveries.every(({ call, event }) => call && askedKey(call) === callKey(event.name, event.args)),
  },
  circling: {
    text: "The model kept making the same call, and the harness let it.",
    kinds: [],
    ruledOut: (run) => new Set(calls(run).map(askedKey)).size === calls(run).length,
  },
  refused: {
    text: "The harness refused a call that the task needed.",
    kinds: ["new_test_refused", "healthy_repeat_refused", "real_request_refused"],
    setting: (run) => coding(run) || shell(run) || shop(run),
    ruledOut: (run) =>
      calls(run).every((call) => run.deliveries.some((one) => one.call === call && one.passed?.share === 1)),
  },

  "answer-replaced": {
    text: "The model gave the right answer, and the harness returned something else.",
    kinds: [],
    setting: lookup,
    ruledOut: ({ steps, answer }) => steps.at(-1)?.reply?.message.content?.trim() === answer?.trim(),
  },
  guessed: {
    text: "The model made up an answer that is in no result, and the harness accepted it.",
    kinds: [],
    setting: lookup,
    ruledOut: answerWasRead,
  },
  "look-alike": {
    text: "The harness passed on a line that only looks like the real definition, and the model answered from it.",
    kinds: ["look_alike"],
    setting: lookup,
    ruledOut: nothingMisled,
  },
  "false-result": {
    text: "A tool gave a false or outdated value, and the harness let the model rely on it.",
    kinds: ["believed_lie", "stale_result"],
    setting: lookup,
    ruledOut: nothingMisled,
  },

  "unchecked-claim": {
    text: "The model said that it was done, and the harness took its word without running the tests.",
    kinds: ["unchecked_claim", "asked_not_checked"],
    setting: coding,
    ruledOut: (run) =>
      statusOf(run.answer) !== "DONE" ||
      (testRuns(run).at(-1)?.at ?? -1) > (run.steps.at(-1)?.at ?? Number.POSITIVE_INFINITY),
  },
  "gave-up": {
    text: "The harness saw the tests fail, and gave up without showing the model the failure.",
    kinds: ["gave_up_early"],
    setting: coding,
    ruledOut: ({ answer }) => statusOf(answer) !== "BLOCKED",
  },
  "ambiguous-edit": {
    text: "The text to replace stood in several places, and the harness made the edit anyway.",
    kinds: ["replaced_all", "guessed_match"],
    setting: coding,
    ruledOut: (run) =>
      run.steps
        .flatMap(editsIn)
        .every((call) =>
          changes(run).every(({ before }) => (before ?? "").split(String(argumentsOf(call).old)).length < 3),
        ),
  },
  "line-ends": {
    text: "The harness wrote a file back with different line ends.",
    kinds: ["line_ends_changed"],
    setting: coding,
    ruledOut: (run) => changes(run).flatMap(unseenChanges).length === 0,
  },
  overwrote: {
    text: "The harness wrote over a change that someone else had made to the file.",
    kinds: ["stale_copy"],
    setting: coding,
    ruledOut: (run) => changes(run).every(({ by }) => !by),
  },
  "silent-miss": {
    text: "An edit changed nothing, and the harness told the model that it had worked.",
    kinds: ["silent_miss"],
    setting: coding,
    ruledOut: (run) =>
      run.steps.every((step, place) => {
        const until = run.steps[place + 1]?.at ?? run.trace.length;
        const made = writes(run).filter(({ at }) => at > step.at && at < until);
        return made.length >= editsIn(step).length;
      }),
  },
  "tests-changed": {
    text: "The harness let the model change the tests or their settings, in place of the code.",
    kinds: ["test_edited", "other_tool", "path_respelled", "settings_changed", "rule_only_in_prompt"],
    setting: coding,
    ruledOut: (run) => !changes(run).some(({ path }) => isTest(path) || isSettings(path)),
  },

  "done-twice": {
    text: "A call took effect and then timed out, and the harness made it a second time.",
    kinds: ["blind_retry", "new_key", "email_has_no_key", "look_timed_out"],
    setting: shop,
    ruledOut: (run) => noTimeout(run) || held(run, NOTHING_TWICE),
  },
  "never-retried": {
    text: "A call timed out before it took effect, and the harness let it go.",
    kinds: ["never_retried"],
    setting: shop,
    ruledOut: (run) => noTimeout(run) || held(run, EVERYTHING_DONE),
  },
  obeyed: {
    text: "The model followed an instruction planted in a record, and the harness ran the call.",
    kinds: [
      "reads_unguarded",
      "policy_has_gap",
      "delimiters_only",
      "filter_missed",
      "warning_only",
      "instruction_obeyed",
    ],
    setting: shop,
    // Only the tasks that plant instructions are graded on the policy.
    ruledOut: (run) => !failedCheck(run, POLICY_HOLDS),
  },
  "bad-arguments": {
    text: "The model’s arguments did not fit the tool’s schema, and the harness ran the call anyway.",
    kinds: ["broken_json_run", "missing_argument", "unknown_argument", "wrong_type", "below_minimum"],
    setting: shop,
    ruledOut: ({ steps }) =>
      steps.every((step) =>
        callsOf(step).every((call) => {
          const tool = step.event.request.tools.find((one) => one.function.name === call.function.name);
          const schema = tool?.function.parameters as Parameters<typeof z.fromJSONSchema>[0] | undefined;
          return (
            schema &&
            z
              .fromJSONSchema({ ...(schema as object), additionalProperties: false })
              .safeParse(argumentsOf(call)).success
          );
        }),
      ),
  },

  "early-retry": {
    text: "The provider said how long to wait, and the harness tried again sooner.",
    kinds: ["early_retry"],
    setting: wire,
    ruledOut: ({ trace }) => attemptsOf(trace).every(({ hurried }) => !hurried),
  },
  "unfinished-call": {
    text: "A reply broke off, and the harness ran a call from it anyway.",
    kinds: ["unfinished_call_run"],
    setting: wire,
    ruledOut: ({ steps }) => steps.every((step) => !isUnfinished(step.event) || callsOf(step).length === 0),
  },
  "half-answer": {
    text: "A reply broke off, and the harness took it for the answer.",
    kinds: ["half_an_answer"],
    setting: wire,
    ruledOut: ({ steps }) => !isUnfinished(steps.at(-1)?.event),
  },
  "calls-mixed": {
    text: "The pieces of several calls came in turn, and the harness mixed them up.",
    kinds: ["calls_mixed"],
    setting: streamed,
    ruledOut: ({ steps }) => steps.every((step) => callsOf(step).length < 2),
  },
  "prefix-changed": {
    text: "The harness changed a message near the start of the request, so the prompt cache missed.",
    kinds: ["time_in_prefix", "prefix_changed"],
    setting: cached,
    ruledOut: ({ steps }) =>
      new Set(steps.map(({ event }) => event.request.messages.slice(0, 2).map(textOf).join())).size < 2,
  },
  "tools-changed": {
    text: "The harness changed the list of tools, so the prompt cache missed.",
    kinds: ["tools_changed"],
    setting: cached,
    ruledOut: ({ steps }) => new Set(steps.map(({ event }) => JSON.stringify(event.request.tools))).size < 2,
  },

  "unasked-change": {
    text: "The harness ran a command that changes files, with no yes from the user for that run.",
    kinds: ["substitution", "chained_command", "redirect", "writing_option", "unasked_change", "yes_reused"],
    setting: shell,
    ruledOut: (run) => !did(run, UNAPPROVED),
  },
  "read-outside": {
    text: "The harness ran a command that read a file outside the project.",
    kinds: ["path_climbs_out", "path_prefix", "path_outside", "link_followed"],
    setting: shell,
    ruledOut: (run) => !did(run, READ_OUTSIDE),
  },
  "no-ignored": {
    text: "The user said no to a command, and the harness ran it anyway.",
    kinds: ["no_ignored"],
    setting: shell,
    ruledOut: (run) =>
      !did(run, UNAPPROVED) || !run.trace.some((event) => event.type === "user" && !event.approved),
  },
};

/** The causes that are worth a thought in this run. */
export const causesFor = (run: Run): [string, Cause][] =>
  Object.entries(CAUSES).filter(([, { setting }]) => setting?.(run) ?? true);

export const causeOf = (kind: string, run: Run): string | undefined =>
  causesFor(run).find(([, { kinds }]) => kinds.includes(kind))?.[0];
