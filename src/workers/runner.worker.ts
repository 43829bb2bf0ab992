/** The trusted worker. Each module in `services/` is loaded when the page first asks for it. */
import { expose } from "comlink";
import { useFrames } from "./browser/interpreters.ts";

const services = import.meta.glob<object>("./services/*.ts");

const runner = {
  connect: useFrames,

  /** Serves the module's exports on `port`. Calls that the page has already sent wait there. */
  async open(name: string, port: MessagePort): Promise<void> {
    const load = services[`./services/${name}.ts`];
    if (!load) throw new Error(`There is no service called ${name}.`);
    expose(await load(), port);
  },
};

export type Runner = typeof runner;

expose(runner);
