/** What Demine is, its version, and its licences. */
import type { JSX } from 'preact';
import { useMessages } from '../../app/messages.js';
import './about.css';

export function About(): JSX.Element {
  const t = useMessages();
  return (
    <section class="stack about">
      <img src="./icon.svg" alt="" width="56" height="56" />
      <h2>Demine</h2>
      <p>{t.tagline}</p>
      <p class="note">{t.version(import.meta.env.DEMINE_VERSION)}</p>
      <p>{t.privacy}</p>
      <p>{t.install}</p>
      <p class="note">
        {t.licence}{' '}
        <a href="./licences.txt" target="_blank" rel="noopener">
          {t.licences}
        </a>
      </p>
    </section>
  );
}
