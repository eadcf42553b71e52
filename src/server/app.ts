import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import { type Api, createApi, type Hosting } from './api.js';

export interface Site extends Hosting {
  /** The folder of the built web game. */
  readonly root: string;
}

export function createApp({ root, ...hosting }: Site): Api {
  const app: Api = new Hono();
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: ["'self'"],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        formAction: ["'none'"],
        frameAncestors: ["'none'"],
      },
      // Whether to insist on HTTPS is for the proxy that provides it.
      strictTransportSecurity: false,
      // Browsers refuse these two, noisily, over plain HTTP on a LAN.
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.route('/api', createApi(hosting));
  app.use(compress(), async (context, next) => {
    await next();
    // Only the files under assets/ have their content's hash in their names.
    const lasting = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  app.use(serveStatic({ root }));
  return app;
}
