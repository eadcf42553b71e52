/** What Progress shows for a board and mode without games: the way to play, and the boards that have been played. */
import type { JSX } from 'preact';
import { makeBoard } from '../../../engine/board.js';
import { mostMines } from '../../../engine/deal.js';
import { type Category, mostPlayedFirst } from '../../../play/history/statistics.js';
import { changesForMode } from '../../../play/settings/settings.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { PLAY } from '../../app/router.js';
import { Button } from '../../components/buttons.js';
import { Icon } from '../../components/icons.js';

const MAX_SUGGESTIONS = 6;

interface NoGamesProps {
  /** The board and mode that have no games. */
  readonly shown: Omit<Category, 'games'>;
  readonly played: readonly Category[];
  onChoose(category: Category): void;
}

export function NoGames({ shown, played, onChoose }: NoGamesProps): JSX.Element {
  const { router, controller, settings } = useApp();
  const t = useMessages();
  const mostPlayed = mostPlayedFirst(played).slice(0, MAX_SUGGESTIONS);
  const play = (): void => {
    // A game that is running is not given up for this.
    if (
      controller.session.state.status !== 'playing' &&
      shown.board.mines <= mostMines(shown.board, settings.value.rules)
    ) {
      controller.chooseBoard(shown.board);
      settings.change(changesForMode(shown.mode, settings.value));
    }
    router.open(PLAY);
  };
  return (
    <section class="empty-state">
      <Icon name="progress" />
      <h2>{t.noGames}</h2>
      <Button class="primary" label={t.goPlay} onClick={play} />
      {mostPlayed.length > 0 && (
        <>
          <p class="note">{t.playedElsewhere}</p>
          <div class="played">
            {mostPlayed.map((category) => (
              <Button
                key={`${makeBoard(category.board)} ${category.mode}`}
                label={`${t.boardName(category.board)} · ${t.modes[category.mode]}`}
                detail={t.gameCount(category.games.length)}
                onClick={() => onChoose(category)}
              />
            ))}
          </div>
        </>
      )}
    </section>
  );
}
