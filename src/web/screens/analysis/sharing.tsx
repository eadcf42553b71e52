/** Shares the position on the analysis board, as a link, as text or as a tag for another page. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { makePositionText } from '../../../formats/boards/mine-file.js';
import { makeLink } from '../../../formats/native/link.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { Copyable } from '../../components/copyable.js';
import { EmbedTag } from '../../components/embed-tag.js';
import { Popover } from '../../components/popover.js';
import { usePopover } from '../../components/use-popover.js';
import { type Draft, fromDraft, isBlank } from './draft.js';
import { ToolIcon } from './tool-icons.js';

function Sharing({ draft }: { draft: Draft }): JSX.Element {
  const t = useMessages();
  const form = useSignal<'link' | 'text' | 'tag' | null>(null);
  const fragment = (): string => makeLink({ kind: 'position', ...fromDraft(draft) });
  const link = (): string => new URL(`#${fragment()}`, location.href).href;
  return (
    <div class="stack tight">
      {form.value === 'link' && <Copyable label={t.replay.link} text={link()} note={t.replay.linkNote} />}
      {form.value === 'text' && (
        <Copyable label={t.analysis.text} text={makePositionText(fromDraft(draft))} rows={4} />
      )}
      {form.value === 'tag' && <EmbedTag fragment={fragment()} />}
      <div class="actions">
        <Button label={t.analysis.copyLink} onClick={() => (form.value = 'link')} />
        <Button label={t.analysis.copyText} onClick={() => (form.value = 'text')} />
        <Button label={t.replay.embed} onClick={() => (form.value = 'tag')} />
      </div>
    </div>
  );
}

export function ShareButton({ draft }: { draft: Draft }): JSX.Element {
  const t = useMessages().replay;
  const popover = usePopover();
  return (
    <>
      <button type="button" disabled={isBlank(draft)} {...popover.button}>
        <ToolIcon name="share" />
        {t.share}
      </button>
      {popover.props && (
        <Popover label={t.share} {...popover.props}>
          <Sharing draft={draft} />
        </Popover>
      )}
    </>
  );
}
