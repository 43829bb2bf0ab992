/**
 * Numbers as printable text, which a script can hold and read with no decompressing. A small number takes two
 * digits and a large one three. Like digits stand together, so that a host's gzip packs them well.
 */
const ZERO = "#".charCodeAt(0);
const BASE = 90;
/** A first digit from here on says that a third follows. */
const LONG = 65;
const LIMIT = (BASE - LONG) * BASE * BASE;

export type NumberText = [first: string, second: string, third: string];

export function writeNumbers(numbers: Iterable<number>): NumberText {
  const text: NumberText = ["", "", ""];
  const digit = (value: number) => String.fromCharCode(ZERO + (Math.floor(value) % BASE));
  for (const number of numbers) {
    if (number >= LIMIT) throw new RangeError(`${number} needs more than three digits.`);
    const isLong = number >= LONG * BASE;
    const head = isLong ? LONG * BASE + Math.floor(number / BASE) : number;
    text[0] += digit(head / BASE);
    text[1] += digit(head);
    if (isLong) text[2] += digit(number);
  }
  return text;
}

export function readNumbers([first, second, third]: NumberText): Int32Array {
  const numbers = new Int32Array(first.length);
  for (let at = 0, long = 0; at < numbers.length; at++) {
    const head = (first.charCodeAt(at) - ZERO) * BASE + second.charCodeAt(at) - ZERO;
    numbers[at] = head < LONG * BASE ? head : (head - LONG * BASE) * BASE + third.charCodeAt(long++) - ZERO;
  }
  return numbers;
}
