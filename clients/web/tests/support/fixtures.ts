import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { Server } from './server';

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1440, height: 900 } };

/** With no GPU, a smaller window is much quicker to draw. */
export const laptop = { viewport: { width: 900, height: 620 } };

/** How the browser itself reports a server or a network that a test has stopped. A picture may still be on its way. */
const outage =
  /^WebSocket connection to .* failed|^Failed to load resource: net::ERR_(INTERNET_DISCONNECTED|CONNECTION_|EMPTY_RESPONSE)/;

interface Fixtures {
  server: Server;
  /** Opens a route, or a whole link, in a browser of its own. Any error in its console fails the test. */
  browse: (route?: string, options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },
  browse: async ({ browser, server }, use) => {
    const errors: string[] = [];
    await use(async (route = '', options = laptop) => {
      const page = await (await browser.newContext({ reducedMotion: 'reduce', ...options })).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        if (message.type() === 'error' && !outage.test(message.text())) errors.push(message.text());
      });
      await page.addInitScript(() => localStorage.setItem('parlour.speed', '"instant"'));
      await page.goto(route.includes('://') ? route : `${server.url}#/${route}`);
      return page;
    });
    for (const context of browser.contexts()) await context.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
