/** For work that a move causes but that must not delay the frame which shows the move. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
