import type { ComponentChildren } from "preact";

interface Tab<Name> {
  name: Name;
  label: ComponentChildren;
  /** The id of the panel that it controls. */
  panel: string;
  id?: string;
}

interface Props<Name> {
  label: string;
  class: string;
  tabs: Tab<Name>[];
  selected: Name;
  onSelect: (name: Name) => void;
}

/** The arrow keys, Home and End move among the tabs that the style sheet shows. */
function moveAlong(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLElement;
  const shown = [...list.querySelectorAll("button")].filter((tab) => tab.getClientRects().length > 0);
  const at = shown.indexOf(event.target as HTMLButtonElement);
  const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  // With Alt, an arrow is the browser's Back or Forward.
  if (target === undefined || event.altKey) return;
  event.preventDefault();
  const tab = shown.at(target % shown.length);
  tab?.click();
  tab?.focus();
}

/** A row of tabs, which is one stop for the Tab key. */
export function Tabs<Name extends string | number>(props: Props<Name>) {
  const { tabs, selected, onSelect } = props;
  return (
    <div
      role="tablist"
      aria-label={props.label}
      class={props.class}
      onKeyDown={moveAlong}
      data-pagefind-ignore
    >
      {tabs.map(({ name, label, panel, id }) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={id}
          data-opens={name}
          aria-controls={panel}
          aria-selected={name === selected}
          tabIndex={name === selected ? 0 : -1}
          onClick={() => onSelect(name)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
