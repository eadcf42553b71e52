/** Puts the outcome of an import, an export or a removal into words. */
import type { JSX } from 'preact';
import { type Reason, wordReason } from '../../../../engine/errors/reason.js';
import { ERROR_TRANSLATIONS } from '../../../../i18n/catalogues/errors.js';
import { IMPORT_MESSAGES } from '../../../../i18n/catalogues/importing.js';
import { fileNotes, importSummary } from '../../../../i18n/sentences/importing.js';
import type { ImportReport } from '../../../../play/import/report.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import type { Outcome } from './transfer.js';

function useReasonWords(): (reason: Reason) => string {
  const translations = ERROR_TRANSLATIONS[useApp().language.value];
  return (reason) => wordReason(reason, translations);
}

/** The files that a report names. They are apart from its counts, so that a screen reader does not announce them all. */
export function FileNotes({ report }: { report: ImportReport }): JSX.Element | null {
  const notes = fileNotes(report, IMPORT_MESSAGES[useApp().language.value], useReasonWords());
  if (notes.length === 0) return null;
  return (
    <ul class="file-notes note">
      {notes.map((note, at) => (
        <li key={at}>{note}</li>
      ))}
    </ul>
  );
}

export function OutcomeText({ outcome }: { outcome: Outcome }): JSX.Element {
  const t = useMessages();
  const importing = IMPORT_MESSAGES[useApp().language.value];
  const word = useReasonWords();
  switch (outcome.kind) {
    case 'imported':
      return (
        <>
          <p>{importSummary(outcome.report, importing)}</p>
          {outcome.report.missing > 0 && (
            <p class="error">{importing.fileCutShort(outcome.report.missing)}</p>
          )}
        </>
      );
    case 'refused':
      return <p class="error">{word(outcome.reason)}</p>;
    case 'exported': {
      const { report } = outcome;
      return (
        <p class={!report || report.unreadable ? 'error' : ''}>
          {report ? t.exported(report) : t.exportFailed}
        </p>
      );
    }
    case 'removed':
      return <p>{t.transfer.removed(outcome.games)}</p>;
    default:
      return <p class={outcome.kind === 'cancelled' ? '' : 'error'}>{t.transfer.endings[outcome.kind]}</p>;
  }
}
