import { chooseRoute } from "../../storage/progress/route-choice.ts";
import { address } from "../address.ts";
import { Icon } from "../Icon.tsx";
import { NextStepLink } from "./ContinueLink.tsx";
import { MINUTES } from "./minutes.ts";
import type { Route, Routes } from "./route.ts";
import { StepMark } from "./StepMark.tsx";
import { type Journey, useJourney } from "./use-journey.ts";
import "./routes.css";

function contentsOf({ steps }: Route): string {
  return (["lesson", "problem", "rehearsal"] as const)
    .flatMap((kind) => {
      const { length } = steps.filter((step) => step.kind === kind);
      return length > 0 ? `${length} ${kind}s` : [];
    })
    .concat(steps.some(({ path }) => path === "memory-bench") ? "the bench" : [])
    .join(", ");
}

function RouteCard({ route, journey }: { route: Route; journey: Journey }) {
  const { id, name, about, steps, hours } = route;
  const mine = journey.chosen && journey.route.id === id;
  const done = steps.filter(({ path }) => journey.marks.get(path)?.done).length;
  return (
    <section class={mine ? "route mine" : "route"} aria-labelledby={`route-${id}`}>
      <h3 id={`route-${id}`}>{name}</h3>
      <p class="route-length">
        <strong>About {hours} hours</strong> <span class="muted">{contentsOf(route)}</span>
      </p>
      <p class="muted">{about}</p>
      <div class="route-actions">
        <button type="button" class="button" aria-pressed={mine} onClick={() => mine || chooseRoute(id)}>
          <Icon name={mine ? "pass" : "untried"} />
          {mine ? "Your route" : "Take this route"}
        </button>
        {mine && <NextStepLink journey={journey} />}
        <details>
          <summary>
            {done > 0 ? `${done} of ${steps.length} steps done` : `See the ${steps.length} steps`}
          </summary>
          <ol>
            {steps.map(({ path, href, label, kind }) => (
              <li key={path}>
                <a href={href}>
                  <StepMark mark={journey.marks.get(path)} /> {kind === "lesson" ? `Lesson: ${label}` : label}
                </a>
              </li>
            ))}
          </ol>
        </details>
      </div>
    </section>
  );
}

export function RoutePicker({ routes }: { routes: Routes }) {
  const journey = useJourney(routes);
  return (
    <section aria-labelledby="routes">
      <div class="home-heading">
        <h2 id="routes">Choose a route</h2>
        <p>
          <a href={address("skills/")}>Your skills</a> · <a href={address("symptoms/")}>Symptom index</a>
        </p>
      </div>
      <div class="routes">
        {routes.map((route) => (
          <RouteCard key={route.id} route={route} journey={journey} />
        ))}
      </div>
      <p class="muted home-note">
        The lengths are estimates, at {MINUTES.problem} minutes a problem: no learner has been timed. You can
        change route at any time, and what you have done counts on each.
      </p>
    </section>
  );
}
