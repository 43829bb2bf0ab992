import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  class: string;
  /** The id of the panel that the tabs control. */
  panel: string;
  tabs: ComponentChildren[];
  selected: number;
  onSelect: (index: number) => void;
}

/** One stop for Tab; the arrow keys, Home and End move within it. */
export function Tabs({ label, class: className, panel, tabs, selected, onSelect }: Props) {
  function onKeyDown(event: KeyboardEvent) {
    const targets: Record<string, number> = {
      ArrowRight: selected + 1,
      ArrowLeft: selected - 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    onSelect(index);
    ((event.currentTarget as Element).children[index] as HTMLElement).focus();
  }
  return (
    <div role="tablist" aria-label={label} class={className} onKeyDown={onKeyDown}>
      {tabs.map((tab, index) => (
        <button
          key={index}
          type="button"
          role="tab"
          aria-selected={index === selected}
          aria-controls={panel}
          tabIndex={index === selected ? 0 : -1}
          onClick={() => onSelect(index)}
        >
          {tab}
        </button>
      ))}
    </div>
  );
}
