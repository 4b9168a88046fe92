import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { bot, Client, friend, here } from './support/client';
import { expect, test } from './support/fixtures';
import { button, expectPly } from './support/hands';

test('a game goes on after a reload, a lost network, an engine crash and a killed server', async ({
  browse,
  server,
}) => {
  const page = await browse();
  await page.getByRole('region', { name: 'Oware' }).getByRole('button', { name: 'Play' }).click();
  const offline = page.getByText('The server cannot be reached');
  let plies = 0;
  async function goOn() {
    await expect(offline).toBeHidden();
    await expectPly(page, plies);
    await page.locator('[data-target][aria-disabled=false]').first().click();
    await expectPly(page, (plies += 2));
  }
  await goOn();

  await page.reload();
  await goOn();

  await page.context().setOffline(true);
  await expect(offline).toBeVisible();
  await page.context().setOffline(false);
  await goOn();

  const engines = server.children.filter((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8') === 'parlour-engine\n');
  expect(engines).toHaveLength(1);
  process.kill(engines[0], 'SIGKILL');
  await goOn();

  await server.stop('SIGKILL');
  await expect(offline).toBeVisible();
  await server.start();
  await goOn();

  await page.getByRole('link', { name: 'My games' }).click();
  await expect(page.locator('.game-rows li')).toHaveCount(1);
  await button(page, 'Resume').click();
  await goOn();
});

test('every acknowledged move is there after kill -9 at random moments', async ({ server }) => {
  let seed = 2027;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const long = { rules: 'target=10000', clock: '30+20' };
  const first = [await Client.connect(server.url), await Client.connect(server.url), await Client.connect(server.url)];
  await first[0].host('dominoes', [here, bot(1)], long);
  await first[1].host('dominoes', [here, bot(1), friend], long);
  await first[2].join(await first[1].invitation());

  let clients = first;
  for (let round = 0; round < 12; round++) {
    const plies = clients.map(({ view }) => view.board.ply);
    const playing = clients.map(async (client) => {
      while (await client.move());
    });
    const ended = Promise.allSettled(playing);
    while (clients.some(({ view }, at) => view.board.ply < plies[at] + 3)) await pause(2);
    await pause(random() * 60);
    await server.stop('SIGKILL');
    await ended;
    await server.start();
    clients = await Promise.all(
      clients.map(async ({ visitor, view }) => {
        const client = await Client.connect(server.url, { visitor });
        await client.ask('sit', { table: view.table });
        // A move's view comes before its acknowledgement, so this asks for more.
        expect(client.view.moves.slice(0, view.moves.length)).toEqual(view.moves);
        return client;
      }),
    );
  }
  expect((await clients[0].ask('games', {})).games).toHaveLength(1);
});
