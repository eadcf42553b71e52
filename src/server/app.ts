import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';

/** By this answer a second `demine serve` knows the first. */
export const HEALTH = { path: '/api/health', body: { name: 'demine', status: 'ok' } } as const;

/** Serves the built web game from the folder `root`. */
export function createApp(root: string): Hono {
  const app = new Hono();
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
  app.get(HEALTH.path, (context) => context.json(HEALTH.body));
  app.use(compress(), async (context, next) => {
    await next();
    // Only the files under assets/ have their content's hash in their names.
    const lasting = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  app.use(serveStatic({ root }));
  return app;
}
