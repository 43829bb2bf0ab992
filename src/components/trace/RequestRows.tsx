import { CARD_ROLES } from "../../trace/card.ts";
import { type MessageChange, type SchemaChange, signature } from "../../trace/message-changes.ts";
import { clip, count, messageText } from "../../trace/wording.ts";
import { Icon } from "../Icon.tsx";
import { LongText, PagedText } from "./LongText.tsx";
import { TextDiff } from "./SourceDiff.tsx";
import "./request.css";

type Status = MessageChange["status"];

const TONES: Record<Status, string> = { kept: "", added: "pass", removed: "fail", rewritten: "warn" };

const StatusBadge = ({ status }: { status: Status }) =>
  status === "kept" ? null : <span class={`badge ${TONES[status]}`}>{status}</span>;

interface MessageProps {
  change: MessageChange;
  tokens?: number;
  /** The tool's own result, when this message stands in for it. */
  raw?: string;
  /** Nothing came before, so nothing is marked as added. */
  first?: boolean;
  open: boolean;
}

export function MessageRow({ change, tokens, raw, first, open }: MessageProps) {
  const { status, message, index } = change;
  const text = messageText(message);
  return (
    <details class="request-row" data-role={CARD_ROLES[message.role]} data-status={status} open={open}>
      <summary>
        <span class="request-index">{index === null ? "–" : index + 1}</span>
        <span class="trace-card-title">
          <Icon name={CARD_ROLES[message.role]} />
          {message.role}
        </span>
        <span class="request-gist">{clip(text)}</span>
        {!first && <StatusBadge status={status} />}
        {tokens !== undefined && <span class="request-tokens">{count(tokens, "token")}</span>}
      </summary>
      {change.status === "rewritten" ? (
        <TextDiff before={messageText(change.before)} after={text} />
      ) : raw === undefined || raw === text ? (
        <LongText text={text || "(no text)"} />
      ) : (
        <div class="trace-pair">
          <div>
            <p class="trace-label">The tool’s raw result</p>
            <LongText text={raw} />
          </div>
          <div>
            <p class="trace-label">Passed on in its place</p>
            <LongText text={text || "(no text)"} />
          </div>
        </div>
      )}
      {message.tool_call_id && <p class="trace-notes">Result of the call {clip(message.tool_call_id)}</p>}
      {Boolean(message.tool_calls?.length) && (
        <p class="trace-notes">
          Call ids: {clip(message.tool_calls?.map(({ id }) => id).join(", ") ?? "", 300)}
        </p>
      )}
    </details>
  );
}

export function SchemaRow({ change, first }: { change: SchemaChange; first?: boolean }) {
  const json = (schema: unknown) => JSON.stringify(schema, null, 2);
  return (
    <details
      class="request-row"
      data-role="schemas"
      data-status={change.status}
      open={change.status === "rewritten"}
    >
      <summary>
        <code class="trace-subject">{clip(signature(change.schema))}</code>
        <span class="request-gist">{clip(change.schema.function.description ?? "")}</span>
        {!first && <StatusBadge status={change.status} />}
      </summary>
      {change.status === "rewritten" ? (
        <TextDiff before={json(change.before)} after={json(change.schema)} />
      ) : (
        <PagedText text={json(change.schema)} />
      )}
    </details>
  );
}
