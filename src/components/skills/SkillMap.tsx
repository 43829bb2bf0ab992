import { helpSeen } from "../../storage/progress/help-seen.ts";
import { address } from "../address.ts";
import type { Marks } from "../course/progress.ts";
import { useBestScores } from "../course/use-best-scores.ts";
import { useStored } from "../data/use-stored.ts";
import { NextStepLink } from "../routes/ContinueLink.tsx";
import type { Routes } from "../routes/route.ts";
import { StepMark } from "../routes/StepMark.tsx";
import { type Journey, useJourney } from "../routes/use-journey.ts";
import {
  helpText,
  isOnRealModel,
  isSolved,
  resultText,
  type Skill,
  type SubmittedProblem,
  submittedProblems,
  wasHelped,
} from "./skills.ts";
import { suggestions } from "./suggestions.ts";
import "./skills.css";

function WhatNext({ journey, submitted }: { journey: Journey; submitted: SubmittedProblem[] }) {
  return (
    <section class="skills-next" aria-labelledby="next">
      <h2 id="next">What to do next</h2>
      <ul>
        <li>
          {journey.next ? <NextStepLink journey={journey} /> : <strong>You have finished your route.</strong>}
          <p class="muted">
            {journey.chosen ? `Your route is “${journey.route.name}”.` : "This follows the whole course."}{" "}
            <a href={address("#routes")}>Choose another route</a>
          </p>
        </li>
        {suggestions(submitted, journey.next).map(({ label, href, why }) => (
          <li key={label}>
            <a href={href}>{label}</a>
            <p class="muted">{why}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function SkillCard({
  skill,
  marks,
  submitted,
}: {
  skill: Skill;
  marks: Marks;
  submitted: SubmittedProblem[];
}) {
  const { chapter, can, steps } = skill;
  const done = steps.filter(({ path }) => marks.get(path)?.done).length;
  return (
    <section class="skill" aria-label={chapter}>
      <h3>
        {chapter}{" "}
        <span class={done === steps.length ? "badge pass" : "badge"}>
          {done} of {steps.length}
        </span>
      </h3>
      <p class="muted">{can}</p>
      <ul>
        {steps.map(({ path, href, label, kind }) => {
          const problem = submitted.find(({ page }) => page.path === path);
          return (
            <li key={path}>
              <a href={href}>
                <StepMark mark={marks.get(path)} />
                <span>
                  {kind === "lesson" && <span class="muted">Lesson: </span>}
                  {label}
                  {problem && (
                    <small class="muted">
                      {resultText(problem)} ·{" "}
                      <b class={wasHelped(problem) ? "warn" : ""}>{helpText(problem)}</b>
                    </small>
                  )}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function SkillMap({ skills, routes }: { skills: Skill[]; routes: Routes }) {
  const journey = useJourney(routes);
  const help = new Map(useStored(helpSeen, () => helpSeen.entries()));
  const problems = skills.flatMap(({ steps }) => steps).filter(({ kind }) => kind === "problem");
  const submitted = submittedProblems(problems, useBestScores(), help);
  const solved = submitted.filter(isSolved);
  const totals = {
    [`of ${problems.length} problems solved`]: solved,
    "without help": solved.filter((one) => !wasHelped(one)),
    "on a real model": solved.filter(isOnRealModel),
  };
  return (
    <div class="skills not-content" data-pagefind-ignore>
      <ul class="skills-totals">
        {Object.entries(totals).map(([label, { length }]) => (
          <li key={label}>
            <strong>{length}</strong> {label}
          </li>
        ))}
      </ul>
      <WhatNext journey={journey} submitted={submitted} />
      <section aria-labelledby="map">
        <h2 id="map">The map</h2>
        <div class="skills-map">
          {skills.map((skill) => (
            <SkillCard key={skill.chapter} skill={skill} marks={journey.marks} submitted={submitted} />
          ))}
        </div>
      </section>
    </div>
  );
}
