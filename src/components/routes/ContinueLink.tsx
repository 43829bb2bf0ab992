import { address } from "../address.ts";
import type { Routes } from "./route.ts";
import { type Journey, useJourney } from "./use-journey.ts";

function wording({ route, marks, next }: Journey): string {
  if (!next) return "Route finished: see your skills";
  if (route.steps.some(({ path }) => marks.has(path))) return `Continue: ${next.label}`;
  return next.path === "start-here" ? next.label : `Start: ${next.label}`;
}

export function NextStepLink({ journey }: { journey: Journey }) {
  return (
    <a class="button primary next-step" href={journey.next?.href ?? address("skills/")}>
      {wording(journey)}
    </a>
  );
}

export function ContinueLink({ routes }: { routes: Routes }) {
  return <NextStepLink journey={useJourney(routes)} />;
}
