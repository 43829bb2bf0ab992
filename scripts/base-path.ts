const segments = (process.env.BASE_PATH ?? "harness-lab").split("/").filter(Boolean);

/** Where the site is served, with a slash at both ends. Set `BASE_PATH` to change it. */
export const BASE_PATH = `/${segments.map((segment) => `${segment}/`).join("")}`;
