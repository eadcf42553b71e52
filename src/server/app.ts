/** The whole web application: security headers on every answer, the API under `/api`, and the game's files. */
import { Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { type ApiConfig, createApi } from './api/api.js';
import { shareElement, staticFiles } from './static-files.js';

export interface ServerConfig extends ApiConfig {
  /** The folder of the built web game. */
  readonly root: string;
}

/** A contest's link that is copied from a projector by hand can lose its `#`. The redirect is relative, for a sub-path. */
const restoreHash: MiddlewareHandler = async (context, next) => {
  const { path } = context.req;
  const [, screen] = /^\/+(compete\/[\w/-]+)$/.exec(path) ?? [];
  if (!screen) return next();
  return context.redirect(`${'../'.repeat(path.split('/').length - 2)}#/${screen}`);
};

export function createApp({ root, ...apiConfig }: ServerConfig): Hono {
  const app = new Hono();
  app.use(shareElement);
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: ["'self'"],
        // The analysis board shows a player's own picture, which the tab keeps as text.
        imgSrc: ["'self'", 'data:'],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        formAction: ["'none'"],
        frameAncestors: ["'none'"],
      },
      // Whether to insist on HTTPS is for the proxy that provides it.
      strictTransportSecurity: false,
      // Over plain HTTP, as on a LAN, browsers ignore these two headers and log a warning.
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.route('/api', createApi(apiConfig));
  app.get('*', restoreHash);
  app.use(...staticFiles(root, { hasHall: apiConfig.hall !== null }));
  return app;
}
