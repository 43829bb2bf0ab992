/** Each function runs in the page, so it can use nothing outside itself. It lists what a reader would trip on. */

export function cutOffAtTheEdge(): string[] {
  const boxes = document.querySelectorAll<HTMLElement>(
    "html, main :is(pre, table, .trace-card, .lesson-box)",
  );
  return [...boxes]
    .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.localName}: ${box.textContent.slice(0, 60)}`);
}

/** The matches of `names` that run over two lines. A fenced block can break only at its spaces. */
export function splitNames(root: Element, names: RegExp): string[] {
  const split: string[] = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement;
    if (!holder?.checkVisibility() || holder.closest(".expressive-code, .sr-only")) continue;
    for (const { 0: name, index } of text.textContent?.matchAll(names) ?? []) {
      range.setStart(text, index);
      range.setEnd(text, index + name.length);
      const tops = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top);
      if (new Set(tops).size > 1) split.push(`${name} in ${holder.parentElement?.textContent?.slice(0, 80)}`);
    }
  }
  return split;
}

export function smallTargets(targets: Element[], least: { width: number; height: number }): string[] {
  return targets.flatMap((target) => {
    const { width, height } = target.getBoundingClientRect();
    const name = target.ariaLabel ?? target.textContent.slice(0, 30);
    return target.checkVisibility() && (width < least.width - 0.5 || height < least.height - 0.5)
      ? [`${target.localName}.${target.className} "${name}" is ${width} by ${height}`]
      : [];
  });
}

export function unreadableInFigures(leastPixels: number): string[] {
  const within = (inner: DOMRect, outer: DOMRect) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;

  return [...document.querySelectorAll<SVGSVGElement>("figure.diagram > svg")].flatMap((figure) => {
    const frame = figure.getBoundingClientRect();
    const texts = [...figure.querySelectorAll("text")];
    return texts.flatMap((text) => {
      const place = text.getBoundingClientRect();
      const box = text.closest(".diagram-box")?.querySelector("rect")?.getBoundingClientRect() ?? frame;
      const pixels =
        (Number.parseFloat(getComputedStyle(text).fontSize) * frame.width) / figure.viewBox.baseVal.width;
      return [
        !(within(place, box) && within(place, frame)) && "leaves its box",
        texts.some((other) => other !== text && overlap(place, other.getBoundingClientRect())) && "overlaps",
        pixels < leastPixels && "is too small",
      ].flatMap((fault) => (fault ? `"${text.textContent}" ${fault}` : []));
    });
  });
}
