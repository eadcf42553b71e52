/** Gives the importer files that a test has made in memory. */
import { importFiles } from '../../src/play/import/import.js';

let imports = 0;

export function fileIn(path, content, { inFolder = true } = {}) {
  const bytes = Buffer.from(content);
  const read = async (offset, length) => bytes.subarray(offset, offset + length);
  return { path, inFolder, size: bytes.length, read };
}

/** Imports a folder, which is given as each file's content under its name. */
export function importFolder(history, contents, options = {}) {
  const files = Object.entries(contents).map(([path, content]) => fileIn(path, content));
  return importFiles(history, files, { importedAt: ++imports, ...options });
}

/** Imports one file that arrives in these pieces of text or bytes, as from a pipe. */
export function importHistory(history, pieces) {
  async function* chunks() {
    for await (const piece of pieces) yield Buffer.from(piece);
  }
  return importFiles(history, [{ path: '-', inFolder: false, chunks }], { importedAt: ++imports });
}
