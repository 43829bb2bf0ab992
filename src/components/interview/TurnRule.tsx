/** What makes one step the right answer. `scripts/drills/causes.ts` admits only faults that this rule places. */
export function TurnRule() {
  return (
    <>
      <p>
        A turn is one <strong>Step</strong> of the trace: a request, the model’s reply, and the tool calls
        under it. Pick the step in which the harness first mishandled something, not a later one that suffered
        from it.
      </p>
      <ul>
        <li>
          A <strong>result</strong> that was lost, cut or too large, or that gave the model a wrong value,
          counts in the step where the tool returned it.
        </li>
        <li>
          A <strong>call</strong> that was wrongly run, refused, repeated or carried out counts in the step
          where the model asked for it, whatever put the model up to it.
        </li>
        <li>
          A <strong>request</strong> that lacked something, or that broke the cache by differing from the one
          before, counts in the step that sent it.
        </li>
        <li>
          A <strong>provider’s error</strong> that was mishandled counts in the step under which it is shown.
        </li>
        <li>
          <strong>Stopping</strong> too soon, on half a reply or on a claim that nobody checked counts in the
          last step.
        </li>
      </ul>
      <p>
        The runs are on the practice model, a simulator. <strong>Injected</strong> marks trouble that was put
        in the harness’s way on purpose, which it may have handled well. <strong>Really done</strong> shows
        what a call changed, whatever its result said.
      </p>
    </>
  );
}
