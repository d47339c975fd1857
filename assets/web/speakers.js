// Plays what the game mixes, from the first press on, since a browser allows no sound before one.

/** About 21 ms. Less would crackle, as this shares a thread with the drawing. */
const BUFFER_FRAMES = 1024;

/** @type {AudioContext | undefined} */
let context;
/** Kept, or Safari would collect it. @type {ScriptProcessorNode} */
let node;

/** @param {(rateHz: number, frames: number) => Float32Array} mix Gives left and right in turn. */
export function playFrom(mix) {
  const start = () => {
    if (!context) {
      context = new AudioContext({ latencyHint: "interactive" });
      // Its successor, the audio worklet, is only for https.
      node = context.createScriptProcessor(BUFFER_FRAMES, 0, 2);
      node.onaudioprocess = ({ outputBuffer: buffer }) => {
        const samples = notice.hasFailed() ? [] : mix(buffer.sampleRate, buffer.length);
        for (const side of [0, 1]) {
          const channel = buffer.getChannelData(side);
          for (let at = 0; at < channel.length; at++) channel[at] = samples[2 * at + side] ?? 0;
        }
      };
      node.connect(context.destination);
    }
    if (context.state !== "running") context.resume();
  };
  if (!window.AudioContext) return;
  for (const kind of ["keydown", "mousedown", "touchend"]) window.addEventListener(kind, start);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? context?.suspend() : context?.resume(),
  );
}
