// The page's size, the time to a first board, the time for a move to reach a friend, and many games at once.
import { chromium, type Browser, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { bot, Client, friend, here } from '../tests/support/client';
import { button, target } from '../tests/support/hands';
import { browserOptions, Server } from '../tests/support/server';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '500' },
    seconds: { type: 'string', default: '30' },
    think: { type: 'string', default: '5' },
  },
});

function spread(times: number[]) {
  const at = (share: number) => times.sort((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);
  return `median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms, of ${times.length}`;
}

const newPage = async (browser: Browser) => (await browser.newContext()).newPage();

/** The time, by the machine's clock, of the first frame that is drawn once the page has such an element. */
const frameWith = (page: Page, selector: string) =>
  page.evaluate(
    (wanted) =>
      new Promise<number>((resolve) => {
        const look = () => {
          if (!document.querySelector(wanted)) requestAnimationFrame(look);
          else setTimeout(() => resolve(Date.now()));
        };
        requestAnimationFrame(look);
      }),
    selector,
  );

async function firstBoards(browser: Browser, server: Server) {
  const times: number[] = [];
  let bytes = 0;
  for (const game of [0, 1, 2, 0, 1, 2, 0, 1, 2]) {
    const page = await newPage(browser);
    const start = Date.now();
    await page.goto(server.url, { waitUntil: 'commit' });
    await frameWith(page, '.game button');
    await page.evaluate((index) => document.querySelectorAll<HTMLElement>('.game .primary')[index].click(), game);
    times.push((await frameWith(page, '.wood > *[viewBox], .rack')) - start);
    bytes = await page.evaluate(() =>
      performance
        .getEntries()
        .reduce((sum, entry) => sum + ((entry as PerformanceResourceTiming).transferSize ?? 0), 0),
    );
    await page.context().close();
  }
  console.log(`the page:        ${(bytes / 1000).toFixed(1)} KB as it is sent`);
  console.log(`a first board:   ${spread(times)}`);
}

const quietPlacements = 'a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3'.split(' ');

/** Both draw each move at once, on this machine's cores. */
async function movesBetweenBrowsers(browser: Browser, server: Server) {
  const pages = [await newPage(browser), await newPage(browser)];
  await pages[0].goto(server.url);
  await button(pages[0], 'With a friend').first().click();
  await pages[1].goto(await pages[0].getByLabel('Send this to').inputValue());
  await button(pages[1], 'Take the seat').click();
  const times: number[] = [];
  for (const [ply, point] of quietPlacements.entries()) {
    await pause(600);
    const shown = frameWith(pages[(ply + 1) % 2], `[data-ply="${ply + 1}"]`);
    const clicked = await target(pages[ply % 2], point).evaluate(
      (each: HTMLElement) => [Date.now(), each.click()][0] ?? 0,
    );
    times.push((await shown) - clicked);
  }
  for (const page of pages) await page.context().close();
  console.log(`two browsers:    ${spread(times)}`);
}

/** The mover has no browser, as if theirs were on another machine. */
async function movesToABrowser(browser: Browser, server: Server) {
  const times: number[] = [];
  for (let game = 0; game < 3; game++) {
    const [mover, page] = [await Client.connect(server.url), await newPage(browser)];
    await mover.host('merrills', [here, friend]);
    await page.goto(await mover.invitation());
    await button(page, 'Take the seat').click();
    for (const [ply, move] of quietPlacements.entries()) {
      if (ply % 2) {
        await target(page, move).click();
        continue;
      }
      await pause(600);
      const shown = frameWith(page, `[data-ply="${ply + 1}"]`);
      await pause(20);
      const sent = Date.now();
      await mover.ask('move', { seat: 1, move, revision: mover.view.revision });
      times.push((await shown) - sent);
    }
    await page.context().close();
  }
  console.log(`a move is shown: ${spread(times)}`);
}

const peakMegabytes = (pid: number) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1000;

/** Half are against a bot, and half between two connections. `think` is a player's mean seconds a move. */
async function crowd(server: Server, games: number, seconds: number, think: number) {
  const players: Client[] = [];
  for (let number = 0; number < games; number++) {
    const host = await Client.connect(server.url);
    await host.host(['merrills', 'oware', 'dominoes'][number % 3], [here, number % 2 ? friend : bot(3)], {
      clock: '30+20',
    });
    players.push(host);
    if (number % 2) {
      players.push(await Client.connect(server.url));
      await players.at(-1)?.join(await host.invitation());
    }
  }
  const times: number[] = [];
  const end = Date.now() + seconds * 1000;
  const play = async (player: Client) => {
    while (Date.now() < end && player.view.board.state.turn) {
      await player.until(({ board }) => board.choices.length || !board.state.turn);
      await pause(2000 * think * Math.random());
      const start = performance.now();
      if (await player.move((moves) => Math.floor(moves * Math.random()))) times.push(performance.now() - start);
    }
  };
  await Promise.race([Promise.all(players.map(play)), pause(seconds * 1000)]);
  const open = /^parlour_web_tables_open (\d+)/m.exec(await (await fetch(`${server.url}metrics`)).text())?.[1];
  const memory = [server.pid, ...server.children].map(peakMegabytes).reduce((a, b) => a + b);
  console.log(`${open} games:       ${memory.toFixed(0)} MB at most, with the engine; ${players.length} connections`);
  console.log(`their moves:     ${spread(times)}`);
}

const server = await new Server().start();
try {
  const browser = await chromium.launch(browserOptions());
  await firstBoards(browser, server);
  await movesToABrowser(browser, server);
  await movesBetweenBrowsers(browser, server);
  await browser.close();
  await crowd(await server.start(), Number(values.games), Number(values.seconds), Number(values.think));
} finally {
  await server.remove();
}
process.exit();
