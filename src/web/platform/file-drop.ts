/** Receives the files that are dropped on the page. */

/** Calls `open` with each file that is dropped on the page, unless a screen has taken it first. */
export function onFileDrop(open: (file: File) => void): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    open(file);
  });
}
