import { presetOf } from "../../models/real/presets.ts";
import { forgetKey, savedKey } from "../../storage/settings/model-settings.ts";
import { type ConnectionDraft, endpointOf, keysOf, withKey } from "./connection-draft.ts";
import { Field } from "./Field.tsx";

export function KeyField({
  draft,
  onChange,
}: {
  draft: ConnectionDraft;
  onChange(draft: ConnectionDraft): void;
}) {
  const endpoint = endpointOf(draft);
  const saved = endpoint ? savedKey(endpoint) : undefined;
  const { usable, leftBehind } = keysOf(draft);
  const where = saved?.remembered ? "Remembered on this device" : "Kept for this tab";
  const url = endpoint ? new URL(endpoint) : undefined;
  const exposed = url?.protocol === "http:" && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname);
  const sameServer = leftBehind?.endpoint && new URL(leftBehind.endpoint).origin === url?.origin;
  const blank = usable ? "The saved key" : presetOf(draft).needsKey ? "" : "If the server needs one";
  const forget = () => {
    forgetKey();
    onChange({ ...withKey(draft, ""), remember: false });
  };
  return (
    <>
      <div class="model-key">
        <Field
          id="api-key"
          label="API key"
          type="password"
          value={usable?.typed ? draft.key : ""}
          placeholder={saved ? where : blank}
          onText={(key) => onChange(withKey(draft, key))}
          hint={`Sent only to ${url?.host ?? "the base URL"}${exposed ? ", unencrypted" : ""}. Changing the address clears it.`}
        />
        {saved && (
          <button type="button" class="button" onClick={forget}>
            Forget key
          </button>
        )}
      </div>
      <div aria-live="polite" class="model-key-notice">
        {leftBehind && (
          <div class="notice warn with-button">
            <span>
              The address changed, so the key for <code>{leftBehind.endpoint}</code> was cleared. Enter a key
              for this address, if it needs one.
            </span>
            {sameServer && (
              <button
                type="button"
                class="button small"
                onClick={() => onChange({ ...draft, keyAlsoFor: endpoint })}
              >
                Use the same key
              </button>
            )}
          </div>
        )}
      </div>
      <div class="model-remember">
        <input
          id="remember-key"
          type="checkbox"
          checked={draft.remember}
          aria-describedby="remember-warning"
          onChange={({ currentTarget }) => onChange({ ...draft, remember: currentTarget.checked })}
        />
        <label for="remember-key">Remember on this device</label>
        <p id="remember-warning" class="muted">
          Otherwise the key lasts until this tab closes. A remembered key is stored unencrypted, and all sites
          on one <code>github.io</code> origin share storage, so any of them could read it.
        </p>
      </div>
    </>
  );
}
