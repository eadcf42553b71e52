/** Lists the files in what the player has chosen. Only the page can look into a dropped folder, and not a worker. */
import { isHidden } from '../../formats/hidden-files.js';
import type { InputFile } from '../../play/import/input-file.js';
import type { Chosen } from './file-drop.js';

export interface ListedFile {
  readonly path: string;
  readonly inFolder: boolean;
  /** Null for a file or a folder that the browser could not open. */
  readonly file: File | null;
}

/** Passing a file to a worker blocks the page until the browser has looked up its size, so few are passed at once. */
const BATCH_FILES = 20;

const pathOf = ({ fullPath }: FileSystemEntry): string => fullPath.slice(1);

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Chromium returns at most 100 entries a call.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (more.length === 0) return entries;
    for (const entry of more) entries.push(entry);
  }
}

async function openEntry(entry: FileSystemEntry): Promise<ListedFile> {
  const opening = new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
  return { path: pathOf(entry), inFolder: true, file: await opening.catch(() => null) };
}

function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += BATCH_FILES) yield items.slice(at, at + BATCH_FILES);
}

async function* listFolder(folder: FileSystemDirectoryEntry): AsyncGenerator<ListedFile[]> {
  const entries = await entriesOf(folder).catch(() => null);
  if (!entries) return yield [{ path: pathOf(folder), inFolder: true, file: null }];
  const shown = entries.filter(({ name }) => !isHidden(name));
  for (const batch of batchesOf(shown.filter(({ isFile }) => isFile)))
    yield Promise.all(batch.map(openEntry));
  for (const entry of shown) if (entry.isDirectory) yield* listFolder(entry as FileSystemDirectoryEntry);
}

/** Yields the files in small batches. */
export async function* listFiles(chosen: readonly Chosen[]): AsyncGenerator<ListedFile[]> {
  // A picked folder comes as its files, whose paths begin with its own name.
  const isShown = (file: File): boolean => !isHidden(file.webkitRelativePath.replace(/^[^/]*/, ''));
  for (const batch of batchesOf(chosen.filter((item) => item instanceof File).filter(isShown))) {
    yield batch.map((file) => {
      const pathInFolder = file.webkitRelativePath;
      return { path: pathInFolder || file.name, inFolder: Boolean(pathInFolder), file };
    });
  }
  for (const item of chosen) if (!(item instanceof File)) yield* listFolder(item);
}

export function inputFileOf({ path, inFolder, file }: ListedFile): InputFile {
  const read = async (offset: number, length: number): Promise<Uint8Array> => {
    if (!file) throw new Error('The file could not be opened.');
    return new Uint8Array(await file.slice(offset, offset + length).arrayBuffer());
  };
  // An empty file would never be read, and so would not be reported as unreadable.
  return { path, inFolder, size: file?.size ?? 1, read };
}
