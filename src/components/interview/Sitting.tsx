import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { beginRehearsal, type Rehearsal, rehearsals } from "../../storage/progress/rehearsals.ts";
import { useStored } from "../data/use-stored.ts";
import { Lobby } from "./Lobby.tsx";
import { RoundBar } from "./RoundBar.tsx";
import type { Round } from "./rounds.ts";
import "../workbench/panels.css";
import "./interview.css";

interface Props {
  round: Round;
  /** For the lobby. */
  rules: ComponentChildren;
  /** The names of what a seed draws. */
  draw(seed: number): string[];
  live(rehearsal: Rehearsal): ComponentChildren;
  debrief(rehearsal: Rehearsal): ComponentChildren;
}

/** A round from its lobby to its debrief. The address names the rehearsal, so a reload comes back to it. */
export function Sitting({ round, rules, draw, live, debrief }: Props) {
  const [id, setId] = useState<string>();
  useEffect(() => setId(new URLSearchParams(location.search).get("id") ?? ""), []);
  const read = useStored(rehearsals, async () => ({ id, found: id ? await rehearsals.get(id) : undefined }), [
    id,
  ]);

  async function begin(seed: number, timed: boolean) {
    const begun = await beginRehearsal({ round: round.id, seed, timed, drawn: draw(seed) });
    history.replaceState(history.state, "", `?id=${begun}`);
    setId(begun);
  }

  if (id && read?.id !== id) return <p class="interview-page muted">Opening your rehearsal…</p>;
  const rehearsal = read?.found;
  if (rehearsal?.round !== round.id) return <Lobby round={round} rules={rules} lost={!!id} onStart={begin} />;
  if (rehearsal.state === "ended") return <>{debrief(rehearsal)}</>;
  return (
    <div class="sitting">
      <RoundBar round={round} rehearsal={rehearsal} />
      {live(rehearsal)}
    </div>
  );
}
