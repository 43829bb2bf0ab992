import type { FromGuest } from "../sandbox/protocol.ts";

/** Many times what a slow phone takes. */
export const BOOT_SECONDS = 120;

const ADVICE = "Try again. If it lasts, check whether an extension or the site's host blocks workers.";

/** A worker that never came up cannot say that it died, so this says it on `port` in its place. */
export function watchBoot(port: MessagePort, errors: MessagePort, onEnd: (isReady: boolean) => void): void {
  const giveUp = (what: string) => {
    const data: FromGuest = { type: "died", cause: `its worker ${what}. ${ADVICE}` };
    port.dispatchEvent(new MessageEvent("message", { data }));
  };
  const deadline = setTimeout(giveUp, BOOT_SECONDS * 1000, `was not ready after ${BOOT_SECONDS} seconds`);
  errors.onmessage = () => giveUp("could not be loaded");
  const onFirst = ({ data }: MessageEvent<FromGuest>) => {
    clearTimeout(deadline);
    errors.close();
    onEnd(data.type === "ready");
  };
  port.addEventListener("message", onFirst, { once: true });
}
