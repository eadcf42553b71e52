/** Fetches a game from the server and opens it in the viewer, unless its component has gone by the time that it arrives. */
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import type { HallClient } from '../../../protocol/client.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { useHallRequest } from '../hall-requests.js';
import { useAbortableEffect } from '../hooks.js';
import { InView } from '../in-view.js';
import { ErrorAlert } from '../notice.js';

/** `alert` says why the last replay could not be had, if it could not. */
export function useServerReplay(client: HallClient): { watch(game: string): void; alert: ComponentChildren } {
  const app = useApp();
  const t = useMessages();
  const request = useHallRequest();
  const lifetime = useRef<AbortSignal>(null);
  useAbortableEffect((signal) => (lifetime.current = signal), []);
  const watch = (game: string): Promise<boolean> =>
    request.run(async () => {
      const { value, error } = await client.replay(game);
      if (value)
        app.whenLoaded(
          import('../../app/open-file.js'),
          ({ showServerGame }) => lifetime.current?.aborted || showServerGame(app, value),
        );
      return error;
    });
  const alert = request.error && (
    <InView>
      <ErrorAlert>
        {t.compete.noReplay + t.coach.sentenceGap + describeRequestError(request.error, t)}
      </ErrorAlert>
    </InView>
  );
  return { watch, alert };
}
