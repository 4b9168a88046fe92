import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, laptop, phone, test } from './support/fixtures';
import { button, enterKey, finger, keyboard, mouse, playToTheEnd } from './support/hands';
import { programs } from './support/server';

for (const game of ['merrills', 'oware', 'dominoes']) {
  for (const [means, hand] of Object.entries({ mouse, touch: finger, keyboard })) {
    test(`a whole game of ${game} by ${means}`, async ({ browse, server }) => {
      const page = await browse(`new/${game}`, means === 'touch' ? phone : laptop);
      await page.getByLabel('Strength').selectOption('Level 3');
      if (game === 'dominoes') {
        await page.getByText('House rules').click();
        await page.getByLabel('Target').fill('60');
      }
      await button(page, 'Start').click();
      await playToTheEnd(page, hand);

      await expect(page.locator('.result')).toHaveText(/win|draw|shared/i);
      await expect(page.getByText('Your rating is now')).toBeVisible();
      const listed = execFileSync(join(programs, 'parlour'), ['games'], { env: server.environment }).toString();
      expect(listed).toMatch(/You, level 3.*(won|drawn)/);
    });
  }
}

test('an arrow meant for the tiles does not step back through the game when a hand ends', async ({ browse }) => {
  const page = await browse('new/dominoes');
  await page.getByLabel('Strength').selectOption('Level 1');
  await page.getByText('House rules').click();
  await page.getByLabel('Target').fill('1000');
  await button(page, 'Start').click();
  await playToTheEnd(page, enterKey, ({ name }) => !name);
  await expect(button(page, 'Next hand')).toBeFocused();

  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(page.locator('.rack [aria-disabled=false]').first()).toBeVisible();
});

test('a partnership game between two browsers and two bots, with a watcher', async ({ browse }) => {
  const host = await browse('new/dominoes');
  await host.getByLabel('Variant').selectOption('partnership');
  await host.getByRole('combobox', { name: 'Seat 3' }).selectOption('friend');
  await host.getByLabel('Name, if you like').fill('One');
  await host.getByText('House rules').click();
  await host.getByLabel('Target').fill('40');
  await button(host, 'Start').click();
  const link = await host.getByLabel('Send this to whoever plays Seat 3').inputValue();
  const watcher = await browse(await host.locator('details input').inputValue());

  const guest = await browse(link, phone);
  await guest.getByLabel('Name, if you like').fill('Three');
  await button(guest, 'Take the seat').click();
  await expect(host.locator('.player', { hasText: 'partner' })).toContainText('Three');
  await expect(watcher.locator('.rack')).toBeEmpty();
  await expect(button(guest, 'Hint')).toHaveCount(0);
  await Promise.all([playToTheEnd(host, mouse), playToTheEnd(guest, finger)]);

  const result = await host.locator('.result').innerText();
  expect(result).toMatch(/^(One and Three|Seat 2 and Seat 4) win/);
  for (const page of [guest, watcher]) await expect(page.locator('.result')).toHaveText(result);
});
