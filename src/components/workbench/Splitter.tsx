import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";

const LEAST = 25;
const MOST = 75;
export const EVEN_SPLIT = 50;

interface Props {
  /** The left half's width, in percent. */
  share: number;
  onChange(share: number): void;
}

export function Splitter({ share, onChange }: Props) {
  const move = (to: number) => onChange(Math.min(MOST, Math.max(LEAST, to)));

  function drag({ currentTarget, pointerId, clientX }: TargetedPointerEvent<HTMLElement>) {
    if (currentTarget.hasPointerCapture(pointerId)) move((100 * clientX) / document.body.clientWidth);
  }

  function press(event: TargetedKeyboardEvent<HTMLElement>) {
    const keys = { ArrowLeft: share - 4, ArrowRight: share + 4, Home: LEAST, End: MOST, Enter: EVEN_SPLIT };
    if (!(event.key in keys) || event.altKey) return;
    event.preventDefault();
    move(keys[event.key as keyof typeof keys]);
  }

  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label="Width of the left half"
      aria-orientation="vertical"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(share)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onDblClick={() => move(EVEN_SPLIT)}
      onKeyDown={press}
    />
  );
}
