/** Shares a replay or its board, as a link, as a file or as a tag for another page. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DemineError } from '../../../engine/errors/error.js';
import { boardOf } from '../../../formats/boards/contents.js';
import { makeLink } from '../../../formats/native/link.js';
import type { OpenedBoard, OpenedReplay } from '../../../formats/opened.js';
import { writeFile } from '../../../formats/write.js';
import { describeError } from '../../../i18n/sentences/errors.js';
import { describeLosses } from '../../../i18n/sentences/losses.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { Copyable } from '../../components/copyable.js';
import { EmbedTag } from '../../components/embed-tag.js';
import { Popover } from '../../components/popover.js';
import { usePopover } from '../../components/use-popover.js';
import { download } from '../../platform/files.js';

function Sharing({ replay }: { replay: OpenedReplay }): JSX.Element {
  const { language } = useApp();
  const t = useMessages().replay;
  const link = useSignal<{ kind: 'board' | 'replay'; address: string } | null>(null);
  const embedded = useSignal<string | null>(null);
  const status = useSignal('');
  const showsName = useSignal(true);
  const sharedReplay = (): OpenedReplay => (showsName.value ? replay : { ...replay, player: '' });

  const attempt = (work: () => void): void => {
    link.value = embedded.value = null;
    status.value = '';
    try {
      work();
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      status.value = describeError(error, language.value);
    }
  };
  const share = (content: OpenedBoard | OpenedReplay): void =>
    attempt(() => {
      link.value = { kind: content.kind, address: new URL(`#${makeLink(content)}`, location.href).href };
    });
  const embed = (): void => attempt(() => (embedded.value = makeLink(boardOf(replay))));
  const save = (format: 'demine' | 'rawvf' | 'mbf'): void =>
    attempt(() => {
      const { bytes, losses } = writeFile(sharedReplay(), format);
      const { width, height, mines } = replay.recording.board;
      download(`demine-${width}x${height}-${mines}.${format}`, [bytes as Uint8Array<ArrayBuffer>]);
      status.value = `${t.saved} ${losses.length > 0 ? describeLosses(losses, language.value) : ''}`;
    });
  const toggleName = (): void => {
    showsName.value = !showsName.value;
    // A replay's link holds the name, so the one on screen and on the clipboard is made again.
    if (link.value?.kind === 'replay') share(sharedReplay());
  };

  return (
    <div class="stack tight sharing">
      {link.value && <Copyable label={t.link} text={link.value.address} note={t.linkNote} />}
      {embedded.value && <EmbedTag fragment={embedded.value} />}
      <small role="status">{status}</small>
      <div class="actions">
        <Button label={t.replayLink} onClick={() => share(sharedReplay())} />
        <Button label={t.boardLink} onClick={() => share(boardOf(replay))} />
        <Button label={t.embed} onClick={embed} />
      </div>
      {replay.player && (
        <label class="name-option">
          <input type="checkbox" checked={showsName.value} onChange={toggleName} />
          <span>
            {t.withName} <bdi>{replay.player}</bdi>
          </span>
        </label>
      )}
      <fieldset class="actions" aria-label={t.saveAs}>
        <small>{t.saveAs}</small>
        <Button label="Demine" onClick={() => save('demine')} />
        <Button label="RAWVF" onClick={() => save('rawvf')} />
        <Button label="MBF" onClick={() => save('mbf')} />
      </fieldset>
    </div>
  );
}

export function ShareButton({ replay }: { replay: OpenedReplay }): JSX.Element {
  const t = useMessages().replay;
  const popover = usePopover();
  return (
    <>
      <Button label={t.share} {...popover.button} />
      {popover.props && (
        <Popover label={t.share} {...popover.props}>
          <Sharing replay={replay} />
        </Popover>
      )}
    </>
  );
}
