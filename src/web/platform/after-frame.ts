/** Runs `work` once the next frame has been painted, so that it cannot delay the frame that shows a move. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
