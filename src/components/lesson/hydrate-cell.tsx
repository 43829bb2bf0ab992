import { hydrate } from "preact";
import { address } from "../address.ts";
import { CellBox, type Intent } from "./CellBox.tsx";

export async function hydrateCell(element: HTMLElement, intent: () => Intent | undefined): Promise<void> {
  const [cell] = await Promise.all([
    fetch(address(`generated/lessons/${element.dataset.id}.json`)).then((response) => response.json()),
    // Fetched now, so that the editor replaces the coloured code with no wait in between.
    import("../editor/code-view.ts"),
  ]);
  const root = element.querySelector(".cell-parts") ?? element;
  hydrate(<CellBox {...JSON.parse(element.dataset.options ?? "")} cell={cell} intent={intent} />, root);
}
