import { isCount } from "../../basics/is-count.ts";
import { Collection } from "../store/collection.ts";
import { isText, shape } from "../store/shape.ts";

interface RouteChoice {
  /** Any text, since a later release may have other routes. */
  route: string;
  /** In milliseconds since 1970. */
  chosenAt: number;
}

const KEY = "chosen";

/** The learner's way through the course. */
export const routeChoice = new Collection<RouteChoice>({
  name: "route-choice",
  version: 1,
  schema: shape<RouteChoice>({ route: isText, chosenAt: isCount }),
  merge: (here, imported) => (imported.chosenAt > here.chosenAt ? imported : here),
});

export function chooseRoute(route: string, chosenAt = Date.now()): Promise<boolean> {
  return routeChoice.set(KEY, { route, chosenAt });
}

export function chosenRoute(): Promise<RouteChoice | undefined> {
  return routeChoice.get(KEY);
}
