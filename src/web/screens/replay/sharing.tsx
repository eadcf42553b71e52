import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DemineError } from '../../../engine/error.js';
import { makeLink } from '../../../formats/native/link.js';
import type { OpenedBoard, OpenedReplay } from '../../../formats/opened.js';
import { writeFile } from '../../../formats/write.js';
import { describeLosses } from '../../../i18n/sentences/losses.js';
import { describeRefusal } from '../../../i18n/sentences/refusals.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Copyable } from '../../components/copyable.js';
import { download } from '../../platform/files.js';

const FILES = { demine: 'Demine', rawvf: 'RAWVF', mbf: 'MBF' } as const;

export function Sharing({
  board,
  replay: given,
}: {
  board: OpenedBoard;
  replay?: OpenedReplay;
}): JSX.Element {
  const { language } = useApp();
  const t = useMessages().replay;
  const link = useSignal('');
  const said = useSignal('');
  const linksReplay = useSignal(false);
  const withName = useSignal(true);
  const replay = given && !withName.value ? { ...given, player: '' } : given;

  const attempt = (work: () => void): void => {
    link.value = said.value = '';
    try {
      work();
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      said.value = describeRefusal(error, language.value);
    }
  };
  const share = (what: OpenedBoard | OpenedReplay): void =>
    attempt(() => {
      linksReplay.value = what.kind === 'replay';
      link.value = new URL(`#${makeLink(what)}`, location.href).href;
    });
  const save = (format: keyof typeof FILES): void =>
    attempt(() => {
      const { bytes, losses } = writeFile(replay ?? board, format);
      const { width, height, mines } = board.board;
      download(`demine-${width}x${height}-${mines}.${format}`, [bytes as Uint8Array<ArrayBuffer>]);
      said.value = `${t.saved} ${losses.length > 0 ? describeLosses(losses, language.value) : ''}`;
    });

  return (
    <section class="sharing">
      <h3>{t.share}</h3>
      <div class="actions">
        {replay && (
          <button type="button" onClick={() => share(replay)}>
            {t.replayLink}
          </button>
        )}
        <button type="button" onClick={() => share(board)}>
          {t.boardLink}
        </button>
      </div>
      {given?.player && (
        <label class="name-option">
          <input
            type="checkbox"
            checked={withName.value}
            onChange={(event) => {
              withName.value = event.currentTarget.checked;
              // The link on show, and on the clipboard, is made again.
              if (linksReplay.value && link.value)
                share({ ...given, player: withName.value ? given.player : '' });
            }}
          />
          <span>
            {t.withName} <bdi>{given.player}</bdi>
          </span>
        </label>
      )}
      <fieldset class="actions" aria-label={t.saveAs}>
        <small>{t.saveAs}</small>
        {(replay ? (['demine', 'rawvf', 'mbf'] as const) : (['mbf'] as const)).map((format) => (
          <button key={format} type="button" onClick={() => save(format)}>
            {FILES[format]}
          </button>
        ))}
      </fieldset>
      {link.value && <Copyable label={t.link} text={link.value} note={t.linkNote} />}
      <small role="status">{said}</small>
    </section>
  );
}
