// Plays the game's audio. It starts at the first press, since a browser allows no sound earlier.

/** About 21 ms. A smaller buffer would crackle, since audio shares a thread with drawing. */
const BUFFER_FRAMES = 1024;

/** @type {AudioContext | undefined} */
let context;
/** This reference stops Safari from garbage-collecting the node. @type {ScriptProcessorNode} */
let node;

/**
 * An iPhone's silent switch mutes a page, unless it plays media. That pauses other apps' music,
 * which a muted game leaves alone.
 * @param {boolean} isAudible
 */
export function setAudible(isAudible) {
  const [session, type] = [navigator.audioSession, isAudible ? "playback" : "ambient"];
  if (session && session.type !== type) session.type = type;
}

/** @param {(rateHz: number, frames: number) => Float32Array} mix Returns interleaved stereo. */
export function playFrom(mix) {
  const start = () => {
    if (!context) {
      context = new AudioContext({ latencyHint: "interactive" });
      // This node is deprecated, but its successor, the audio worklet, needs https.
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
