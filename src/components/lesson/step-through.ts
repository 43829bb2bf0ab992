import type { Walk } from "../../workers/cells/cell.ts";

/** Scrolls only the pane: `scrollIntoView` would move the page, and the buttons with it. */
function reveal(pane: HTMLElement | null, part: HTMLElement | undefined): void {
  if (!pane || !part) return;
  const [outer, inner] = [pane.getBoundingClientRect(), part.getBoundingClientRect()];
  const below = Math.max(0, inner.bottom + 8 - outer.bottom);
  pane.scrollTop += Math.min(below, inner.top - 8 - outer.top);
}

function enliven(walk: HTMLElement, slider: HTMLInputElement): void {
  const all = (selector: string) => [...walk.querySelectorAll<HTMLElement>(selector)];
  const [notes, lines, messages] = [all("[data-frame]"), all("[data-line]"), all(".walk-messages li")];
  const frames: Walk["frames"] = notes.map(({ dataset }) => JSON.parse(dataset.frame ?? ""));

  function show() {
    const place = slider.valueAsNumber - 1;
    const frame = frames[place];
    if (!frame) return;
    notes.forEach((note, index) => void note.toggleAttribute("data-current", index === place));
    lines.forEach(
      (line, index) =>
        void line.toggleAttribute("data-current", index + 1 >= frame.first && index < frame.last),
    );
    messages.forEach((message, index) => {
      const position = frame.messages.indexOf(index);
      message.hidden = position < 0;
      message.style.order = String(position);
      message.toggleAttribute("data-new", !frames[place - 1]?.messages.includes(index));
    });
    for (const button of all("[data-move]"))
      button.ariaDisabled = String(!frames[place + Number(button.dataset.move)]);
    walk.querySelector(".walk-place")?.replaceChildren(`${place + 1} of ${frames.length}`);
  }

  function scrollToFrame() {
    const frame = frames[slider.valueAsNumber - 1];
    if (!frame) return;
    reveal(walk.querySelector(".python-code pre"), lines[frame.last - 1]);
    reveal(walk.querySelector(".walk-messages"), messages[frame.messages.at(-1) ?? 0]);
  }

  function step() {
    show();
    scrollToFrame();
  }

  slider.addEventListener("input", step);
  for (const button of all("[data-move]")) {
    button.addEventListener("click", () => {
      slider.stepUp(Number(button.dataset.move));
      step();
    });
  }
  show();
  // Measuring now would lay out the whole page before it is ready.
  requestAnimationFrame(() => setTimeout(scrollToFrame));
}

for (const walk of document.querySelectorAll<HTMLElement>("step-through")) {
  const slider = walk.querySelector("input");
  if (slider) enliven(walk, slider);
}
