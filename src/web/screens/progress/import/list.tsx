/** The foot of the Progress screen: the earlier imports, and where the games are kept. */
import type { JSX } from 'preact';
import type { Summary } from '../../../../play/history/summary.js';
import { listImports, type PastImport } from '../../../../play/import/past-imports.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { Popover } from '../../../components/popover.js';
import { usePopover } from '../../../components/use-popover.js';
import { useAfterFrame } from '../use-after-frame.js';
import { isBusy, removeImport } from './transfer.js';

function yearsOf({ dates }: PastImport): string {
  const years = dates ? [dates.first, dates.last].map((date) => new Date(date).getUTCFullYear()) : [];
  return [...new Set(years)].join('–');
}

function ImportRow({ past }: { past: PastImport }): JSX.Element {
  const { history } = useApp();
  const { transfer: t, locale, gameCount } = useMessages();
  const question = usePopover();
  const { importedAt, ids, programs } = past;
  const date = new Date(importedAt).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const remove = (): void => {
    question.props?.onClose();
    removeImport(history, importedAt);
  };
  return (
    <li class="row">
      <span>
        {date}
        <small>
          {[gameCount(ids.length), yearsOf(past), ...programs.slice(0, 3)].filter(Boolean).join(' · ')}
        </small>
      </span>
      <Button
        label={t.remove}
        aria-label={t.removeLabel(date)}
        aria-disabled={isBusy.value}
        {...(!isBusy.value && question.button)}
      />
      {question.props && (
        <Popover label={t.removeQuestion(ids.length)} {...question.props}>
          <h2>{t.removeLabel(date)}</h2>
          <p>{t.removeQuestion(ids.length)}</p>
          <div class="actions">
            <Button label={t.cancel} onClick={question.props.onClose} />
            <Button class="danger" label={t.confirmRemoval(ids.length)} onClick={remove} />
          </div>
        </Popover>
      )}
    </li>
  );
}

/** `games` are those of every board and mode. */
export function ImportList({ games }: { games: readonly Summary[] }): JSX.Element {
  const t = useMessages().transfer;
  const imports = useAfterFrame(() => listImports(games), games) ?? [];
  return (
    <>
      {imports.length > 0 && (
        <section class="stack import-list">
          <h2>{t.imports}</h2>
          <ul>
            {imports.map((past) => (
              <ImportRow key={past.importedAt} past={past} />
            ))}
          </ul>
        </section>
      )}
      <p class="note backup-note">{t.backupNote}</p>
    </>
  );
}
