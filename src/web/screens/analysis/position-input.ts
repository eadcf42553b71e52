/** Reads a position for the analysis board from text, the clipboard or a file. What cannot be read changes nothing. */
import { DemineError } from '../../../engine/errors/error.js';
import { MAX_GRID_MEGABYTES } from '../../../formats/boards/grid-text.js';
import { openInput } from '../../../formats/open.js';
import { describeError } from '../../../i18n/sentences/errors.js';
import type { App } from '../../app/context.js';
import { messagesOf } from '../../app/messages.js';
import { holdsGame, showFile } from '../../app/open-file.js';
import { type Draft, toDraft } from './draft.js';
import type { Editor } from './editor.js';

/** Returns the draft, or else why the input is not a position. A plain grid keeps the mine total of `current`. */
export function parseDraft(app: App, input: string | Uint8Array, current: Draft): Draft | string {
  try {
    return toDraft(openInput(input, { expect: 'position', defaultMines: current.board.mines }));
  } catch (cause) {
    if (!(cause instanceof DemineError)) throw cause;
    return messagesOf(app).analysis.unreadable(describeError(cause, app.language.value));
  }
}

async function readDraft(app: App, content: Blob, current: Draft): Promise<Draft | string> {
  const t = messagesOf(app);
  if (content.size > MAX_GRID_MEGABYTES * 2 ** 20) return t.analysis.tooLarge(MAX_GRID_MEGABYTES);
  const bytes = await content.arrayBuffer().catch(() => null);
  return bytes ? parseDraft(app, new Uint8Array(bytes), current) : t.replay.unreadable;
}

/** Puts a position on the board. A file that holds a replay or a board opens as it does on any other screen. */
export async function receive(app: App, editor: Editor, content: File | string): Promise<void> {
  editor.refusal.value = null;
  const isFile = content instanceof File;
  if (isFile && (await holdsGame(content))) return showFile(app, content);
  const draft = await readDraft(app, new Blob([content]), editor.draft);
  app.notice.value = null;
  if (typeof draft !== 'string') editor.edit(draft);
  else if (isFile && !/\.(mine|txt|csv)$/i.test(content.name)) await showFile(app, content);
  else editor.refusal.value = draft;
}

export function listenToPasteAndDrop(app: App, editor: Editor, signal: AbortSignal): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    if (event.type === 'paste' && (event.target as Element).closest('input, textarea')) return;
    // Several files, or a folder, are left to the page, which imports them.
    if (
      event.type === 'drop' &&
      data &&
      (data.files.length > 1 || data.items[0]?.webkitGetAsEntry()?.isDirectory)
    )
      return;
    event.preventDefault();
    receive(app, editor, data?.files[0] ?? data?.getData('text') ?? '');
  };
  addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
  // This captures the drop ahead of the page, which would refuse a plain grid for its lack of a mine total.
  addEventListener('drop', (event) => take(event, event.dataTransfer), { signal, capture: true });
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
}
