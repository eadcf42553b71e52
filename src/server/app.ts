import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { type ApiConfig, createApi, type HonoApp } from './api/api.js';
import { staticFiles } from './static-files.js';

export interface ServerConfig extends ApiConfig {
  /** The folder of the built web game. */
  readonly root: string;
}

export function createApp({ root, ...hosting }: ServerConfig): HonoApp {
  const app: HonoApp = new Hono();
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
  app.use(...staticFiles(root));
  return app;
}
