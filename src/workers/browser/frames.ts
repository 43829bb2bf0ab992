/** Runs in the page, because a worker cannot make a frame. The frame is the seal. */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob: data:; worker-src blob: data:";

// A `blob:` worker fails in Chromium when the frame has no origin, so the script travels as `data:`.
const DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
addEventListener("message", ({ data, ports }) => {
  window.worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
  worker.postMessage(null, ports);
}, { once: true });
</script>`;

const frames = new Map<number, HTMLIFrameElement>();

export const sandboxFrames = {
  /** Starts `script` as a sealed worker that holds `port`. */
  start(id: number, script: string, port: MessagePort): void {
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = DOCUMENT;
    frame.title = "Python sandbox";
    frame.style.display = "none";
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(script, "*", [port]), {
      once: true,
    });
    frames.set(id, frame);
    document.body.append(frame);
  },

  end(id: number): void {
    frames.get(id)?.remove();
    frames.delete(id);
  },

  /** Whatever the page lacks, its sandboxes go without too. */
  hasJspi: (): boolean => "Suspending" in WebAssembly,
};

export type SandboxFrames = typeof sandboxFrames;
