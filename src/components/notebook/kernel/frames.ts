/** In milliseconds. */
const LONGEST_WAIT = 100;

const nextFrame = globalThis.requestAnimationFrame?.bind(globalThis);

/** Like `requestAnimationFrame`, but it also calls back in a sandbox that is off the screen, which gets no frames. */
export function onFrameOrTimeout(callback: (time: number) => void): void {
  const run = (): void => {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    callback(performance.now());
  };
  const timer = setTimeout(run, LONGEST_WAIT);
  const frame = nextFrame(run);
}
