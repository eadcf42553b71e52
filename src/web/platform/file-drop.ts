/** Receives the files and folders that are dropped on the page. */

/** A file that the player has picked or dropped, or a dropped folder. */
export type Chosen = File | FileSystemDirectoryEntry;

/** A browser gives these out only during the drop's event. */
function droppedIn({ items }: DataTransfer): Chosen[] {
  return Array.from(items).flatMap<Chosen>((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
}

/** Calls `open` with whatever is dropped on the page, unless a screen has taken it first. */
export function onFileDrop(open: (dropped: Chosen[]) => void): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length || event.defaultPrevented) return;
    event.preventDefault();
    open(droppedIn(event.dataTransfer));
  });
}
