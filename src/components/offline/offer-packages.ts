/** Python's packages are saved when they are first used. This saves them all, for a learner who asks. */
import { inWords } from "../../basics/in-words.ts";
import { loadWheels, unsavedGroups } from "../../workers/browser/wheels.ts";

let saving = false;

/** `offer` holds a status line and a button. */
export async function offerPackages(offer: HTMLElement): Promise<void> {
  const [status, button] = [offer.querySelector("p"), offer.querySelector("button")];
  if (!status || !button || saving) return;
  const say = (text: string) => status.replaceChildren(text);

  const show = async (trouble = "") => {
    const unsaved = await unsavedGroups();
    // Not `disabled`, which would drop the keyboard's focus.
    button.ariaDisabled = String(unsaved.length === 0);
    if (unsaved.length === 0) return say("pytest and the SDKs are saved too.");
    say(
      `${trouble} Code that uses ${inWords(unsaved)} needs a network the first time. ` +
        "All of Python's packages together are 11 MB.",
    );
  };

  button.onclick = async () => {
    if (button.ariaDisabled === "true") return;
    saving = true;
    button.ariaDisabled = "true";
    let trouble = "This browser would not store them. Free some space.";
    try {
      for (const group of await unsavedGroups()) {
        say(`Saving ${group}…`);
        await loadWheels(group);
      }
    } catch (error) {
      trouble = (error as Error).message;
    }
    saving = false;
    await show(trouble);
  };

  await show();
  offer.hidden = false;
}
