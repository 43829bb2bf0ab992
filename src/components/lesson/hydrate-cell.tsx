import { hydrate } from "preact";
import { address } from "../address.ts";
// Fetched now, so that the editor replaces the coloured code with no plain text in between.
import "../editor/code-view.ts";
import { CellBox, type Intent } from "./CellBox.tsx";

export async function hydrateCell(element: HTMLElement, intent: () => Intent | undefined): Promise<void> {
  const response = await fetch(address(`generated/lessons/${element.dataset.id}.json`));
  const cell = await response.json();
  element.querySelector("[role=status]")?.replaceChildren();
  hydrate(<CellBox {...JSON.parse(element.dataset.options ?? "")} cell={cell} intent={intent} />, element);
}
