import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { bot, Client, friend, here } from './support/client';
import { expect, test } from './support/fixtures';
import { button, clickAll, expectPly, target } from './support/hands';
import { programs } from './support/server';

test('two friends agree an undo, a draw and a rematch, and a name with markup stays text', async ({ browse }) => {
  const markup = '<img src=x><b>&amp;</b>';
  const host = await browse();
  await host.getByRole('region', { name: 'Merrills' }).getByText('With a friend').click();
  const link = await host.getByLabel('Send this to').inputValue();
  const guest = await browse(link);
  await guest.getByLabel('Name, if you like').fill(markup);
  await button(guest, 'Take the seat').click();
  await expect(host.locator('.name').first()).toHaveText(markup);
  await expect((await browse(link)).getByText('link works only once')).toBeVisible();

  await clickAll(host, 'd6');
  await clickAll(guest, 'f4');
  await expect(host.getByRole('status').first()).toContainText(`${markup} placed`);
  await button(host, 'Undo').click();
  await button(guest, 'Decline').click();
  await expect(host.getByText('That was declined')).toBeVisible();
  await expectPly(host, 2);
  await button(host, 'Undo').click();
  await button(guest, 'Accept').click();
  await expectPly(host, 0);

  await clickAll(host, 'b4');
  await button(guest, 'Draw').click();
  await expect(host.getByText(`${markup} offers a draw`)).toBeVisible();
  await button(host, 'Accept').click();
  await expect(guest.locator('.result')).toContainText('A draw');
  await button(guest, 'Rematch').click();
  await button(host, 'Accept').click();
  await expect(guest.getByText('Your move')).toBeVisible();
  await expect(host.locator('.own')).toContainText('Black');

  await host.getByRole('link', { name: 'My games' }).click();
  await expect(host.locator('.game-rows li', { hasText: markup })).toHaveCount(2);
  await expect(host.locator('main img, main b')).toHaveCount(0);
});

test('on one screen, a hand is covered until its player asks', async ({ browse }) => {
  const page = await browse('new/dominoes');
  await page.getByRole('combobox', { name: 'Seat 2' }).selectOption('here');
  await button(page, 'Start').click();
  const reveal = page.getByRole('button', { name: /^Show Seat/ });
  await expect(reveal).toBeVisible();
  await expect(page.locator('.in-hand')).toHaveCount(0);
  await reveal.click();
  await expect(page.locator('.in-hand')).toHaveCount(9);
  await page.locator('.in-hand').first().click();
  await expectPly(page, 1);
  await expect(reveal).toBeVisible();
  await expect(page.locator('.in-hand')).toHaveCount(0);
});

test('a move is foreseen, a hint has its reason, and earlier positions can be seen', async ({ browse, server }) => {
  const page = await browse('new/merrills');
  await page.getByRole('combobox', { name: 'Black' }).selectOption('here');
  await page.getByLabel('Allow hints').check();
  await page.getByLabel('Clock').selectOption('5+3');
  await button(page, 'Start').click();
  await clickAll(page, 'a7 a1 d7 d1');
  await expect(page.locator('.own .clock.running')).toHaveText(/^[45]:\d\d$/);
  await target(page, 'g7').hover();
  await expect(page.getByText('Closes a mill.')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(page.getByText(/^Try \S+ It /)).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expectPly(page, 3);
  await page.goto(server.url);
  await expect(page.getByText("Nine Men's Morris, 5+3, against a person here")).toBeVisible();
});

test('a move typed in a terminal is made, though the server was restarted meanwhile', async ({ server }) => {
  const host = await Client.connect(server.url);
  const table = await host.host('oware', [friend, here]);
  const terminal = spawn(join(programs, 'parlour'), ['join', await host.invitation()], { env: server.environment });
  await once(terminal.stdout, 'data');
  await server.start();
  const back = await Client.connect(server.url, { visitor: host.visitor });
  await back.ask('sit', { table });
  terminal.stdin.write('F\n');
  await back.until(({ moves }) => moves.length);
  terminal.kill();
  expect(back.view.moves[0].move).toBe('F');
});

for (const [game, seats, rules] of [
  ['oware', [here, friend], ''],
  ['dominoes', [here, friend, bot(1)], 'target=20'],
] as const) {
  test(`a terminal joins a game of ${game} by its link, and plays it to the end`, async ({ server }) => {
    const host = await Client.connect(server.url);
    await host.host(game, [...seats], { rules });
    const link = await host.invitation();
    const terminal = spawn(join(programs, 'parlour'), ['join', link, '--name', 'Two'], { env: server.environment });
    const ended = once(terminal, 'close');
    let printed = '';
    // It types every move that the game has, and those that are not legal are refused.
    const faces = [0, 1, 2, 3, 4, 5, 6];
    const plays = faces.flatMap((high) =>
      faces.slice(0, high + 1).flatMap((low) => [...'LRUD'].map((arm) => `${high}-${low}@${arm}`)),
    );
    const moves = game === 'oware' ? [...'abcdef'] : plays;
    let typed = 0;
    terminal.stdout.on('data', (data) => {
      printed += data;
      if (/Type [^\n]*:\s*$/.test(printed)) terminal.stdin.write(`${moves[typed++ % moves.length]}\n`);
    });
    while (await host.move());

    const [status] = await ended;
    expect(host.view.seats[1].name).toBe('Two');
    expect(printed).toContain(host.view.board.ending.at(-1));
    expect(status).toBe(host.view.board.state.places?.[1] === 1 ? 0 : 1);
  });
}
