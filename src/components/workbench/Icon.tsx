const PATHS = {
  run: "M4.5 2.8v10.4L13 8z",
  stop: "M4 4h8v8H4z",
  submit: "M8 11V2.5M4.5 6 8 2.5 11.5 6M3 13.5h10",
  open: "M2 12.5v-9h4L7.5 5H14v7.5z",
  download: "M8 2.5V11M4.5 7.5 8 11l3.5-3.5M3 13.5h10",
  reset: "M2.5 2.5V6H6M2.8 6A5.5 5.5 0 1 1 2.9 10",
  pass: "m3 8.5 3.2 3.2L13 4.5",
  fail: "m4 4 8 8M12 4l-8 8",
  untried: "M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  more: "M8 2.7v.6M8 7.7v.6M8 12.7v.6",
  previous: "M10 3 5 8l5 5",
  next: "m6 3 5 5-5 5",
};

/** Decoration: the words beside it carry the meaning. */
export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
