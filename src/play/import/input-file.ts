/** A file that is given to an import, in a form that a browser, Node and a zip file can all provide. */

interface Named {
  /** What the report calls the file. Its extension helps to tell the format. */
  readonly path: string;
  /** Whether it was found in a folder or a zip file, and not chosen by itself. */
  readonly inFolder: boolean;
}

/** A file that can be read at any place, and more than once. */
export interface SeekableFile extends Named {
  readonly size: number;
  read(offset: number, length: number): Promise<Uint8Array>;
}

/** A file that can be read only once, from its start, as standard input is. */
export interface StreamedFile extends Named {
  chunks(): AsyncIterable<Uint8Array>;
}

export type InputFile = SeekableFile | StreamedFile;
