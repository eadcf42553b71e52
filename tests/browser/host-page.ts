/** A page of someone else's, on an origin of its own, which embeds `<demine-board>`. */
import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { expect } from '@playwright/test';
import { Hono } from 'hono';
import { test as base } from './fixtures.js';

export const test = base.extend({
  // Any uncaught error in the page fails the test.
  host: async ({ page, server }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const root = test.info().outputPath();
    let content = { html: '', headers: {} };
    const app = new Hono().get('/', (context) => context.html(content.html, 200, content.headers));
    app.use((context, next) => serveStatic({ root })(context, next));
    const listener = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
    await once(listener, 'listening');
    const address = `http://127.0.0.1:${listener.address().port}/`;
    const script = `<script type="module" src="${server.address}element.js"></script>`;
    const show = async (body, { head = script, headers = {} } = {}) => {
      const html = `<!doctype html><html lang="en"><title>Notes</title><link rel="icon" href="data:,">
        <meta name="viewport" content="width=device-width">${head}<main><h1>Notes</h1>${body}</main>`;
      content = { html, headers };
      await page.goto(address);
    };
    await use({ address, root, script, show });
    listener.close().closeAllConnections();
    expect(errors).toEqual([]);
  },
});

/** A page object for one tag. Rows and columns count from 1. */
export function tagIn(page, selector = 'demine-board') {
  const root = page.locator(selector);
  const cell = (row, column) => root.locator(`[aria-rowindex="${row}"] > [aria-colindex="${column}"]`);
  const centreOf = async (row, column) => {
    const { x, y, width, height } = await cell(row, column).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    root,
    cell,
    centreOf,
    card: root.locator('.card'),
    status: root.getByRole('status').first(),
    button: (name) => root.getByRole('button', { name, exact: true }),
    set: (name, value) => root.evaluate((tag, pair) => tag.setAttribute(...pair), [name, value]),
  };
}
