// Charts are drawn one to a task, with a frame between, so that typing never waits for more than one.

/** A chart that is scrolled away waits until typing has paused this long. */
const OUT_OF_SIGHT_MS = 150;
/** A tab in the background has no frames. */
const NO_FRAME_MS = 50;

const waiting = new Map<Element, () => void>();
let lastAsked = 0;
let isResting = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function drawNext(): void {
  if (isResting || waiting.size === 0) return;
  const [{ frame, distance }] = [...waiting.keys()]
    .map((frame) => {
      const { top, bottom } = frame.getBoundingClientRect();
      return { frame, top, distance: Math.max(0, -bottom, top - innerHeight) };
    })
    .sort((a, b) => a.distance - b.distance || a.top - b.top);
  const delay = distance > 0 ? lastAsked + OUT_OF_SIGHT_MS - performance.now() : 0;
  if (delay > 0) {
    wake(delay);
    return;
  }
  const draw = waiting.get(frame);
  waiting.delete(frame);
  isResting = true;
  void new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, NO_FRAME_MS);
  }).then(() => {
    isResting = false;
    wake(0);
  });
  draw?.();
}

function wake(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(drawNext, delay);
}

/** Runs `draw` when it is this frame's turn: those in view go first, from the top. Returns what calls it off. */
export function queueDrawing(frame: Element, draw: () => void): () => void {
  waiting.set(frame, draw);
  lastAsked = performance.now();
  wake(0);
  return () => void (waiting.get(frame) === draw && waiting.delete(frame));
}
