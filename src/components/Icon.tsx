const PATHS = {
  run: "M4.5 2.8v10.4L13 8z",
  square: "M4 4h8v8H4z",
  submit: "M8 11V2.5M4.5 6 8 2.5 11.5 6M3 13.5h10",
  open: "M2 12.5v-9h4L7.5 5H14v7.5z",
  download: "M8 2.5V11M4.5 7.5 8 11l3.5-3.5M3 13.5h10",
  reset: "M2.5 2.5V6H6M2.8 6A5.5 5.5 0 1 1 2.9 10",
  pass: "m3 8.5 3.2 3.2L13 4.5",
  fail: "m4 4 8 8M12 4l-8 8",
  untried: "M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9",
  begun: "M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9v9M6.5 4v8M5 5v6",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  more: "M8 2.7v.6M8 7.7v.6M8 12.7v.6",
  previous: "M10 3 5 8l5 5",
  next: "m6 3 5 5-5 5",
  system: "M2.5 4.5h11M2.5 11.5h11M6 2.5v4M10 9.5v4",
  user: "M8 7.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5ZM3 13.5c.5-2.5 2.5-3.5 5-3.5s4.5 1 5 3.5",
  harness: "M2.5 13.5 3 10.5l8-8L13.5 5l-8 8ZM9.5 4 12 6.5",
  schemas: "M2.5 5.5h11v8h-11ZM5.5 5.5v-3h5v3M2.5 9h11",
  model: "M8 2l1.6 4.4L14 8l-4.4 1.6L8 14l-1.6-4.4L2 8l4.4-1.6Z",
  tool: "M10.5 2a3.5 3.5 0 0 0-3.3 4.7L2.3 11.6a1.5 1.5 0 0 0 2.1 2.1l4.9-4.9A3.5 3.5 0 0 0 14 5.5L11.5 7 9 4.5Z",
  memory: "M3 4c0-2.5 10-2.5 10 0S3 6.5 3 4v8c0 2.5 10 2.5 10 0V4M3 8c0 2.5 10 2.5 10 0",
  print: "m3 4.5 3.5 3.5L3 11.5M8.5 12H13",
  answer: "M13 3v5.5H3M6.5 5 3 8.5 6.5 12",
  stop: "M5.5 2h5L14 5.5v5L10.5 14h-5L2 10.5v-5ZM8 5v3.5M8 11h0",
  copy: "M5.5 5.5h8v8h-8ZM2.5 10.5v-8h8",
  json: "M6 2.5C3 2.5 5.5 8 2.5 8 5.5 8 3 13.5 6 13.5M10 2.5c3 0 .5 5.5 3.5 5.5-3 0-.5 5.5-3.5 5.5",
  expand: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  keys: "M1.5 4h13v8h-13ZM5 9.5h6M4.5 6.7h0M8 6.7h0M11.5 6.7h0",
  eye: "M1.5 8C4 2.5 12 2.5 14.5 8 12 13.5 4 13.5 1.5 8ZM8 9.5a1.5 1.5 0 1 0 0-3 1.5 1.5 0 0 0 0 3Z",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
};

export type IconName = keyof typeof PATHS;

/** Decoration: the words beside it carry the meaning. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
