/** Serves the built web game, and answers 304 to a browser whose copy of a file is still good. */
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';

/** An ETag is a hash of the file's content, so that servers behind one load balancer agree on it. */
function createEtagCache(): (path: string) => string {
  const known = new Map<number, { stamp: string; tag: string }>();
  return (path) => {
    const { ino, size, ctimeMs } = statSync(path);
    const stamp = `${path} ${size} ${ctimeMs}`;
    const earlier = known.get(ino);
    if (earlier?.stamp === stamp) return earlier.tag;
    // The tag is weak, because the same tag goes with the compressed forms of the file.
    const tag = `W/"${createHash('sha256').update(readFileSync(path)).digest('base64url')}"`;
    known.set(ino, { stamp, tag });
    return tag;
  };
}

/** Answers `If-Modified-Since`, which applies only to a request without `If-None-Match`. */
const ifModifiedSince: MiddlewareHandler = async (context, next) => {
  await next();
  const { req, res } = context;
  const since = Date.parse(req.header('If-Modified-Since') ?? '');
  const unchanged = Date.parse(res.headers.get('Last-Modified') ?? '') <= since;
  if (!res.ok || !unchanged || req.header('If-None-Match') !== undefined) return;
  await res.body?.cancel();
  context.res = new Response(null, { status: 304 });
  for (const header of ['Content-Length', 'Content-Encoding', 'Content-Range'])
    context.res.headers.delete(header);
};

const setCaching: MiddlewareHandler = async (context, next) => {
  await next();
  // Only the files under assets/ have their content's hash in their names.
  const immutable = context.res.ok && context.req.path.startsWith('/assets/');
  context.header('Cache-Control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
};

/** Marks the game's page with `data-hall`, so that it knows of the hall of fame from its first frame, without asking. */
const markHall: MiddlewareHandler = async (context, next) => {
  await next();
  const { res } = context;
  if (res.status !== 200 || !res.headers.get('Content-Type')?.startsWith('text/html')) return;
  const tag = res.headers.get('ETag') ?? '';
  if (res.body) context.res = new Response((await res.text()).replace('<html', '<html data-hall'), res);
  context.res.headers.delete('Content-Length');
  context.res.headers.set('ETag', tag.replace(/"$/, '-hall"'));
};

/** The script of `<demine-board>`, and its chunks. */
const ELEMENT_FILE = /^\/element(\/[\w-]+)?\.js$/;

/** Lets a page of any origin load the element's files. It must come before the security headers, to have the last word. */
export const shareElement: MiddlewareHandler = async (context, next) => {
  await next();
  if (!ELEMENT_FILE.test(context.req.path)) return;
  context.header('Access-Control-Allow-Origin', '*');
  context.header('Cross-Origin-Resource-Policy', 'cross-origin');
};

export function staticFiles(root: string, { hasHall }: { hasHall: boolean }): MiddlewareHandler[] {
  const etagOf = createEtagCache();
  const files = serveStatic({ root, onFound: (path, context) => context.header('ETag', etagOf(path)) });
  return [etag(), ifModifiedSince, compress(), setCaching, ...(hasHall ? [markHall] : []), files];
}
