/** `npm run test:broad` tries every page, problem and seed. `npm test` has time for a sample of them. */
export const BROAD = Boolean(process.env.BROAD);

export const sample = <Case>(all: readonly Case[], some: readonly Case[]) => (BROAD ? all : some);

/** For interpreters that end before optimising Python has paid off: it takes a third of their processor time. */
export const NO_OPTIMISING = ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];
