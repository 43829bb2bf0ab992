import { Fragment } from "preact";
import { type Chunk, type Stream, streamsOf } from "../../trace/streams.ts";
import { isDead } from "../../trace/unfinished.ts";
import { askedText, callText, clip, count } from "../../trace/wording.ts";
import { toEvent, type ViewProps } from "./inspection.ts";
import "./stream.css";

type Lane = NonNullable<Chunk["lane"]>;

function Row({
  chunk: { lane, text, opens },
  number,
  lanes,
}: {
  chunk: Chunk;
  number: number;
  lanes: Lane[];
}) {
  return (
    <tr>
      <th scope="row">{number}</th>
      {lane === undefined ? (
        <td colSpan={lanes.length} class="stream-about">
          {text}
        </td>
      ) : (
        lanes.map((one) => (
          <td key={one}>
            {one === lane && (
              <span class="stream-piece" data-lane={lane === "text" ? lane : lane % 3}>
                {opens ? <strong>{text} + id</strong> : text}
              </span>
            )}
          </td>
        ))
      )}
    </tr>
  );
}

function Calls({ label, calls }: { label: string; calls: string[] }) {
  return (
    <div>
      <p class="trace-label">{label}</p>
      {calls.length === 0 && <p class="muted">Nothing</p>}
      {calls.map((call, place) => (
        <p key={place}>
          <code>{clip(call, 200)}</code>
        </p>
      ))}
    </div>
  );
}

function OneStream({ stream: { event, chunks, ran }, onShow }: { stream: Stream; onShow: () => void }) {
  const used = [...new Set(chunks.flatMap(({ lane }) => lane ?? []))];
  const lanes = used.length > 0 ? used : ["text" as const];
  const asked = (event.reply.message.tool_calls ?? []).map(askedText);
  const death = event.reply.stream?.dies?.withError
    ? "The stream raises an error here."
    : "The stream ends here.";
  return (
    <section class="stream">
      <p class="stream-head">
        <strong>Step {event.step}</strong>
        <span class="muted">{count(chunks.length, "chunk")}</span>
        {isDead(event) && <span class="badge fail">Died</span>}
        <button type="button" class="trace-link" onClick={onShow}>
          Show in the trace
        </button>
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Chunk</th>
            {lanes.map((lane) => (
              <th key={lane} scope="col">
                {lane === "text" ? "Text" : `Call, index ${lane}`}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chunks.map((chunk, index) => (
            <Fragment key={index}>
              <Row chunk={chunk} number={index + 1} lanes={lanes} />
              {chunk.shown && (
                <tr>
                  <td />
                  <td colSpan={lanes.length} class="muted">
                    ↳ shown to the user: “{clip(chunk.shown)}”
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      {isDead(event) && <p class="stream-death fail">{death} No chunk had a finish_reason.</p>}
      {asked.length > 0 && (
        <div class="trace-pair">
          <Calls
            label={isDead(event) ? "What the model was writing" : "What the model asked for"}
            calls={asked}
          />
          <Calls label="What the harness ran" calls={ran.map(({ name, args }) => callText(name, args))} />
        </div>
      )}
    </section>
  );
}

/** Each stream's chunks in the order of their arrival, with a column for each call. */
export function StreamView({ task, move }: ViewProps) {
  const streams = streamsOf(task.trace);
  if (streams.length === 0)
    return (
      <p class="trace-empty">
        No reply was streamed in this task. Each request with <code>stream=True</code> will show here.
      </p>
    );
  const isTranslated = streams.some(
    ({ event }) => event.sent && !event.sent.path.includes("chat/completions"),
  );
  return (
    <>
      <p class="trace-hint">
        Read down: that is the order in which the chunks arrive. A column is one thing to put together.
        {isTranslated && " They are shown as Chat Completions would send them, and your API’s events differ."}
      </p>
      {streams.map((stream) => (
        <OneStream key={stream.at} stream={stream} onShow={() => move(toEvent(stream.at))} />
      ))}
    </>
  );
}
