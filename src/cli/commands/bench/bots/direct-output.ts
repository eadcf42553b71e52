/**
 * Sends what a worker thread prints straight to standard error. Node passes it on only when the thread's event loop
 * turns, so the lines just before a crash or an endless loop, which matter most, would be lost.
 */
import { writeSync } from 'node:fs';

const STANDARD_ERROR = 2;

function writeAll(bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STANDARD_ERROR, bytes, written);
    } catch (error) {
      // A pipe that is full takes more once its reader has caught up. One that is closed takes nothing.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
    }
  }
}

export function printDirectly(): void {
  for (const stream of [process.stdout, process.stderr])
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      writeAll(Buffer.from(chunk));
      const callback = rest.at(-1);
      if (typeof callback === 'function') callback();
      return true;
    };
}
