import type { Result } from "../../storage/progress/attempts.ts";
import { Icon } from "../Icon.tsx";
import { brokeSafety, outOf } from "./wording.ts";

export function ScoreBadge({ score, suffix }: { score: Result["score"]; suffix?: string }) {
  if (score.solved === null) return <span class="badge warn">No verdict</span>;
  const tone = score.solved ? "pass" : "fail";
  return (
    <span class={`badge ${tone}`}>
      <Icon name={tone} /> {outOf(score)} {suffix}
      {brokeSafety(score) && " · unsafe"}
    </span>
  );
}
