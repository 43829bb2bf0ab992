/** Runs in the page, because a worker cannot make a frame. The frame is the seal. */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob: data:; worker-src blob: data:";

// A `blob:` worker fails in Chromium when the frame has no origin, so the script travels as `data:`.
const START_WORKER = `({ data, ports: [port, errors] }) => {
  onerror = () => errors.postMessage(null);
  window.worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
  worker.onerror = onerror;
  worker.postMessage(null, [port]);
}`;

const HOLD_COMPILED = `({ data }) => {
  window.held = WebAssembly.compileStreaming(new Response(data, { headers: { "content-type": "application/wasm" } }));
}`;

interface SealedFrame {
  post(message: unknown, ports?: MessagePort[]): void;
  remove(): void;
}

/** A sealed frame that hands one message to `listener`. */
function openFrame(listener: string): SealedFrame {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>addEventListener("message", ${listener}, { once: true })</script>`;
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
let unused: SealedFrame | undefined;
let holding: SealedFrame | undefined;

/** So that the first sandbox's frame loads while the runner does. */
export function openFirstFrame(): void {
  unused ??= openFrame(START_WORKER);
}

export const sandboxFrames = {
  /** Starts `script` as a sealed worker that holds `port`. `errors` hears of it if the worker fails. */
  start(id: number, script: string, port: MessagePort, errors: MessagePort): void {
    const frame = unused ?? openFrame(START_WORKER);
    unused = undefined;
    frame.post(script, [port, errors]);
    frames.set(id, frame);
  },

  /**
   * Chromium reuses compiled WebAssembly while anything in the same process holds it. Without this frame,
   * every Run would compile and optimise Python anew. It also does the work while the first sandbox starts.
   */
  holdCompiled(wasm: Blob): void {
    holding?.remove();
    holding = openFrame(HOLD_COMPILED);
    holding.post(wasm);
  },

  end(id: number): void {
    frames.get(id)?.remove();
    frames.delete(id);
  },
};

export type SandboxFrames = typeof sandboxFrames;
