/** Signs that a request is beyond the simulator, where a real model would have coped. */

import type { Intent } from "./intent.ts";
import type { Reading } from "./read/index.ts";
import { abilitiesOf, type Tool } from "./shapes/tools.ts";
import type { Speech } from "./speak/index.ts";
import { ABOUT_FORM } from "./text/remarks.ts";
import { wholeName } from "./text/words.ts";

export function limitMet(sight: Reading, intent: Intent, speech: Speech): string | undefined {
  const { script, passages, tools, orders } = sight;
  if (!script) return undefined;
  const [said, last] = passages.slice(-2);
  if (said?.role === "assistant" && said.text === speech.content && ABOUT_FORM.test(last?.text ?? ""))
    return "The harness could not read its reply, and it knows no other way to write it.";
  if (
    script.answer &&
    passages.some(({ rejects }) => rejects && wholeName(script.answer ?? "").test(rejects))
  )
    return "The harness turned down a right answer, and it could not tell what more was wanted.";

  const own = tools.filter(({ name, carrier }) => !script.tools?.includes(name) && !carrier);
  const isUsed = ({ name }: Tool) =>
    passages.some(({ asked }) => asked.includes(name)) || speech.calls.some((call) => call.name === name);
  const givesUp = "say" in intent && intent.isEmpty;
  const unexplained = own.find((one) => {
    const isExplained = !one.shape.parts && one.description.split(" ").length > 3;
    return (
      isExplained &&
      !isUsed(one) &&
      !abilitiesOf(one).length &&
      (givesUp ||
        (!script.moves &&
          sight.job !== "summary" &&
          orders.includes(one.name) &&
          /\b(?:must|always|after (?:each|every)|before)\b/i.test(orders)))
    );
  });
  if (unexplained) return `It could not work out when to use \`${unexplained.name}\`.`;
  const misused = passages.find(
    ({ call, text }) =>
      own.some(({ name }) => name === call?.name) &&
      /^\W*(?:error|\w+: ).{0,80}(?:argument|usage|supported|unknown|required|expected)/is.test(text),
  );
  if (misused) return `It could not work out how to call \`${misused.call?.name}\`.`;
  if (sight.canAct || !("say" in intent)) return undefined;
  if (
    givesUp &&
    !sight.request.tools.length &&
    passages.length < 3 &&
    script.tools?.some((name) => wholeName(name).test(orders)) &&
    /\{|<|:\n/.test(orders)
  )
    return "The prompt describes tools, but it could not work out how to write a call to one.";
  if (
    speech.isFree &&
    sight.job !== "summary" &&
    /\b(?:JSON|XML|YAML|CSV|format|reply|respond|output|return)\b/i.test(orders)
  )
    return "It could not work out the form of reply that the prompt asks for.";
  return undefined;
}
