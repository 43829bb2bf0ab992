/** The parts of a `<Figure>`. They are rendered at build time, and `docs/writing-lessons.md` shows their use. */

type Tone = "system" | "user" | "model" | "tool" | "memory" | "harness" | "pass" | "fail" | "warn";
type Align = "start" | "middle" | "end";

const LINE_HEIGHT = 17;
const FRAME_PADDING = 10;
const HEAD_LENGTH = 8;

interface Line {
  words: string;
  bold: boolean;
}

const linesOf = (text: string | undefined, bold = false): Line[] =>
  text?.split("|").map((words) => ({ words, bold })) ?? [];

/** Lines whose middle is at `y`. */
function Lines({ x, y, lines, align }: { x: number; y: number; lines: Line[]; align: Align }) {
  return lines.map(({ words, bold }, index) => (
    <text
      key={index}
      x={x}
      y={y + (index - (lines.length - 1) / 2) * LINE_HEIGHT}
      dy="0.35em"
      text-anchor={align}
      class={bold ? "diagram-title" : undefined}
    >
      {words.split("`").map((part, place) => (place % 2 ? <tspan class="diagram-code">{part}</tspan> : part))}
    </text>
  ));
}

interface BoxProps {
  x: number;
  y: number;
  w: number;
  h: number;
  text?: string;
  note?: string;
  tone?: Tone;
  dashed?: boolean;
  /** An outline around other boxes, with its words at the top left. */
  frame?: boolean;
}

export function Box({ x, y, w, h, text, note, tone, dashed, frame }: BoxProps) {
  const lines = [...linesOf(text, true), ...linesOf(note)];
  return (
    <g class="diagram-box" data-tone={tone} data-dashed={dashed} data-frame={frame}>
      <rect x={x} y={y} width={w} height={h} rx={6} />
      {frame ? (
        <Lines
          x={x + FRAME_PADDING}
          y={y + 7 + (lines.length * LINE_HEIGHT) / 2}
          lines={lines}
          align="start"
        />
      ) : (
        <Lines x={x + w / 2} y={y + h / 2} lines={lines} align="middle" />
      )}
    </g>
  );
}

interface ArrowProps {
  /** Points, as in `"10,20 10,60 90,60"`. */
  through: string;
  tone?: Tone;
  dashed?: boolean;
  /** Leaves out the head. */
  line?: boolean;
}

/** The head is a shape of its own, because Safari cannot give a marker the colour of its line. */
export function Arrow({ through, tone, dashed, line }: ArrowProps) {
  const numbers = through
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (numbers.length < 4 || numbers.length % 2 || numbers.some(Number.isNaN))
    throw new Error(`An arrow needs two or more points, as in "10,20 10,60". It got "${through}".`);
  const [fromX = 0, fromY = 0, x = 0, y = 0] = numbers.slice(-4);
  const angle = Math.atan2(y - fromY, x - fromX);
  const back = line ? 0 : HEAD_LENGTH - 1;
  const shaft = [...numbers.slice(0, -2), x - back * Math.cos(angle), y - back * Math.sin(angle)];
  return (
    <g class="diagram-arrow" data-tone={tone} data-dashed={dashed}>
      <polyline points={shaft.map((number) => number.toFixed(1)).join(" ")} />
      {!line && (
        <path
          d={`M0 0 L-${HEAD_LENGTH} -4.5 V4.5 Z`}
          transform={`translate(${x} ${y}) rotate(${((angle * 180) / Math.PI).toFixed(1)})`}
        />
      )}
    </g>
  );
}

interface LabelProps {
  x: number;
  y: number;
  text: string;
  align?: Align;
  tone?: Tone;
}

export function Label({ x, y, text, align = "middle", tone }: LabelProps) {
  return (
    <g class="diagram-label" data-tone={tone}>
      <Lines x={x} y={y} lines={linesOf(text)} align={align} />
    </g>
  );
}
