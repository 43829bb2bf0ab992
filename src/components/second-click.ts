/**
 * The first click of a double-click may put another control under the pointer: a confirmation, the next row of a list,
 * a dialog's button. Nobody aimed at that one, so it does not get the second click.
 */

const CONTROLS = "button, a, summary, label";

/** Browsers count clicks in `detail`, but not all of them count taps. */
const DOUBLE_TAP = { ms: 350, pixels: 24 };

let touching = false;
let first: { click: MouseEvent; control: Element | null; label: string | undefined } | undefined;

function repeats(click: MouseEvent): boolean {
  if (click.detail > 1) return true;
  // A click with no count comes from the keyboard or a script.
  if (!touching || !first || click.detail === 0) return false;
  const { timeStamp, clientX, clientY } = first.click;
  const distance = Math.hypot(click.clientX - clientX, click.clientY - clientY);
  return click.timeStamp - timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType === "touch"), { capture: true });

addEventListener(
  "click",
  (click) => {
    const control = (click.target as Element).closest(CONTROLS);
    const label = control?.textContent;
    if (!repeats(click)) first = { click, control, label };
    else if (control && (control !== first?.control || label !== first.label)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
  },
  { capture: true },
);
