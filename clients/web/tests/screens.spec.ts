import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { desktop, expect, phone, test } from './support/fixtures';
import { button, clickAll, expectPly, mouse, playToTheEnd } from './support/hands';

const looks = Object.entries({ phone, desktop }).flatMap(([size, device]) =>
  (['light', 'dark'] as const).map((colorScheme) => ({
    name: `${size}-${colorScheme}`,
    options: { ...device, colorScheme },
  })),
);

// With SCREENSHOTS=FOLDER, each screen is also saved there, and every size has both themes.
const folder = process.env.SCREENSHOTS;

for (const { name, options } of folder ? looks : [looks[0], looks[3]]) {
  test(`every screen fits, and axe finds nothing serious: ${name}`, async ({ browse, server }) => {
    test.setTimeout(240_000);
    const page = await browse('', options);
    const go = (route: string) => page.goto(`${server.url}#/${route}`);
    async function check(screen: string, sign: string, on: Page = page) {
      await expect(on.locator(sign).first()).toBeVisible();
      if (folder) await on.screenshot({ path: `${folder}/${name}-${screen}.png` });
      expect
        .soft(await on.evaluate(() => document.documentElement.scrollWidth), screen)
        .toBeLessThanOrEqual(options.viewport.width);
      const { violations } = await new AxeBuilder({ page: on })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect.soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`))).toEqual([]);
    }

    await check('home', '.game');
    await button(page, 'Settings').click();
    await check('settings', 'dialog');
    await page.keyboard.press('Escape');

    await go('new/dominoes');
    await page.getByLabel('Players').selectOption('teams');
    await page.getByRole('combobox', { name: 'Seat 3' }).selectOption('friend');
    await page.getByLabel('Strength').first().selectOption('rating');
    await page.getByLabel('Clock').selectOption('10+5');
    await page.getByText('House rules').click();
    await check('form', 'form');
    await button(page, 'Start').click();
    await check('invite', '.qr');
    const guest = await browse(await page.getByLabel('Send this to').inputValue(), options);
    await check('join', 'form', guest);
    await button(guest, 'Take the seat').click();
    await check('dominoes', '.moves');
    await guest.close();

    await go('new/merrills');
    await page.getByRole('combobox', { name: 'Black' }).selectOption('here');
    await button(page, 'Start').click();
    await clickAll(page, 'd6 f4 b4 d2 b6 f6 b2');
    await check('merrills', '.prey');
    await clickAll(page, 'f4');
    await expectPly(page, 7);

    await go('new/oware');
    await page.getByLabel('Strength').selectOption('2');
    await button(page, 'Start').click();
    await playToTheEnd(page, mouse);
    await check('oware', '.result');
    await button(page, 'Review').click();
    await button(page, 'Next mistake').click();
    await check('review', '.engine li');
    await button(page, 'Set up').click();
    await check('editor', 'input');

    await go('analyse');
    await check('open', 'details');
    await go('lesson/merrills');
    await check('lesson', '.task');
    await go('puzzle/dominoes');
    await check('puzzle', '.task');
    await go('games');
    await check('games', 'table');
  });
}
