import type { App } from './context.js';

/** Opens the link in the address, and any file that is dropped on the page. */
export function welcomeArrivals(app: App): void {
  const opening = (): Promise<typeof import('./open-file.js')> => import('./open-file.js');
  const openLink = (): void => {
    const { hash } = location;
    if (!/^#([br]\d|daily$)/.test(hash)) return;
    // Off the address, so that a reload resumes the game and does not start it over.
    history.replaceState(null, '', location.pathname + location.search);
    app.load(opening(), ({ showLink, showDaily }) =>
      hash === '#daily' ? showDaily(app) : showLink(app, hash),
    );
  };
  openLink();
  addEventListener('hashchange', openLink);
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    app.load(opening(), ({ showFile }) => showFile(app, file));
  });
}
