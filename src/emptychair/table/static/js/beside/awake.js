/** Keeps the screen awake, since nobody touches it while they move pieces on a real table. */

import { el } from "../widgets/dom.js";

const FRAME_EVERY = 1000;

/**
 * Browsers give a wake lock only to secure pages, which a home-network link is not. They also stay awake for a
 * video that plays in view, so this plays one that fills the page and cannot be seen.
 * @param {AbortSignal} signal
 */
function blankVideo(signal) {
  const canvas = el("canvas", { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  const stream = canvas.captureStream();
  const video = el("video", { class: "awake", playsinline: true, "aria-hidden": "true" });
  Object.assign(video, { muted: true, srcObject: stream });
  const frames = setInterval(paint, FRAME_EVERY);
  signal.addEventListener("abort", () => {
    clearInterval(frames);
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  });
  return document.body.appendChild(video);
}

/** @param {AbortSignal} signal Lets the screen sleep again. */
export function stayAwake(signal) {
  /** @type {Promise<WakeLockSentinel | null>} */
  let held = Promise.resolve(null);
  /** @type {HTMLVideoElement | undefined} */
  let video;
  // A lock is lost whenever the page is hidden, and some browsers grant one, or play a video, only after a tap.
  const renew = () => {
    held = held.then(async (old) => {
      if (document.hidden || signal.aborted || (old && !old.released)) return old;
      const lock = await navigator.wakeLock?.request("screen").catch(() => null);
      if (lock || signal.aborted) {
        video?.pause();
        return lock;
      }
      video ??= blankVideo(signal);
      video.play().catch(() => {});
      return null;
    });
  };
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, renew, { signal });
  signal.addEventListener("abort", () => held.then((lock) => lock?.release()));
  renew();
}
