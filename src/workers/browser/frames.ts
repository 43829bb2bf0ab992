/** Runs in the page, because a worker cannot make a frame. The frame is the seal. */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob: data:; worker-src blob: data:";

// A `blob:` worker fails in Chromium when the frame has no origin, so the script travels as `data:`.
// The worker's one message to the frame is its compiled WebAssembly.
const START_WORKER = `({ source, data, ports: [port, errors] }) => {
  if (source !== parent || !errors) return;
  onerror = () => errors.postMessage(null);
  window.worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
  worker.onerror = onerror;
  worker.addEventListener("message", ({ data }) => (window.compiled = data), { once: true });
  worker.postMessage(null, [port]);
  onmessage = ({ source, data }) => source === parent && data === "end" && worker.terminate();
}`;

interface SealedFrame {
  post(message: unknown, ports?: MessagePort[]): void;
  remove(): void;
}

function openFrame(): SealedFrame {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>onmessage = ${START_WORKER}</script>`;
  frame.title = "Python sandbox";
  frame.style.display = "none";
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  return {
    post: (message, ports) => void loaded.then(() => frame.contentWindow?.postMessage(message, "*", ports)),
    remove: () => frame.remove(),
  };
}

const frames = new Map<number, SealedFrame>();
let holdsCompiled = false;
let unused: SealedFrame | undefined;

/** So that the first sandbox's frame loads while the runner does. */
export function openFirstFrame(): void {
  unused ??= openFrame();
}

export const sandboxFrames = {
  /** Starts `script` as a sealed worker that holds `port`. `errors` hears of it if the worker fails. */
  start(id: number, script: string, port: MessagePort, errors: MessagePort): void {
    const frame = unused ?? openFrame();
    unused = undefined;
    frame.post(script, [port, errors]);
    frames.set(id, frame);
  },

  /**
   * Chromium reuses compiled WebAssembly while anything in the same process holds it. So the first frame in
   * which Python has `booted` outlives its worker: without it, every Run would compile and optimise Python anew.
   */
  end(id: number, booted: boolean): void {
    const frame = frames.get(id);
    if (booted && !holdsCompiled) frame?.post("end");
    else frame?.remove();
    holdsCompiled ||= booted;
    frames.delete(id);
  },
};

export type SandboxFrames = typeof sandboxFrames;
