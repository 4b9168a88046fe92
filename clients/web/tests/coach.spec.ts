import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { button, clickAll, expectPly, target } from './support/hands';

const record = '[White "Émile"]\r\n1. a7 a1 2. d7 d1 3. b4 g1xb4 4. c5 g7 *';

test('a record is opened, branched, reviewed, tried again, saved and played on', async ({ browse }) => {
  const page = await browse('analyse');
  await page.getByLabel('A game’s record').fill('1. a7 a7');
  await button(page, 'Open').click();
  await expect(page.locator('.toast')).toContainText('a7');
  const file = { name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${record}`, 'utf16le') };
  await page.getByLabel('Or choose a file').setInputFiles(file);
  await expect(page.locator('.own')).toContainText('Émile');
  await expect(page.locator('.engine li')).toHaveCount(3);
  await expect(page.locator('.arrow.best')).toBeVisible();

  await page.keyboard.press('ArrowLeft');
  await expectPly(page, 7);
  await clickAll(page, 'f4');
  await expect(button(page, 'or g7')).toBeVisible();
  await page.waitForFunction(() => history.state.moves?.at(-1) === 'f4');
  await page.reload();
  await button(page, 'Back to the game').click();
  await expect(button(page, 'or f4')).toBeVisible();

  await button(page, 'Review the game').click();
  await page.getByRole('button', { name: /^b4\?/ }).click();
  await button(page, 'Best line').click();
  await expect(page.locator('.moves [aria-current=true]')).toHaveText(/^g[17]/);
  await button(page, 'or b4').click();
  await expect(page.locator('.verdict')).toContainText(/^3\. b4 .* was better/);
  await button(page, 'Try again').click();
  await expect(page.locator('.arrow')).toHaveCount(0);
  await clickAll(page, 'g7 a1');
  await expect(page.locator('.verdict')).toContainText('3. g7xa1');

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  expect(download.suggestedFilename()).toBe('merrills.pgn');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/Émile[^]*b4[^]*was better[^]*g7xa1[^]*f4/);
  await button(page, 'Play on').click();
  await expect(page.getByText('Your move')).toBeVisible();
  await expectPly(page, 5);
});

test('a position is set up, and one that cannot be is refused', async ({ browse }) => {
  const page = await browse('analyse');
  await button(page, 'Oware').click();
  await button(page, 'Analyse').click();
  await button(page, 'Set up').click();
  await page.getByLabel('A click on the board').selectOption('0');
  await clickAll(page, 'A A');
  await expect(page.getByLabel('The position as text')).toHaveValue('2-4-4-4-4-4-4-4-4-4-4-4-2-0-S');
  await page.getByLabel('North’s store').fill('1');
  await expect(page.locator('.wrong')).toContainText('48');
  await page.getByLabel('North’s store').fill('0');
  await button(page, 'Analyse').click();
  await expect(page.locator('.engine li')).toHaveCount(3);
  await expect(target(page, 'A')).toHaveAccessibleName('House A, 2 seeds');
});

test('a lesson is taken to its end', async ({ browse }) => {
  const page = await browse('lesson/oware');
  for (const [step, house] of [...'AEDAFFF'].entries()) {
    await expect(page.getByText(`Step ${step + 1} of 7`)).toBeVisible();
    if (step === 1) {
      await clickAll(page, 'A');
      await expect(page.getByText('Not that one. Count along')).toBeVisible();
    }
    await clickAll(page, house);
    await button(page, step < 6 ? 'Go on' : 'Play a game').click();
  }
  await expect(page.getByText('Your move')).toBeVisible();
});

test('a puzzle is solved, and counts', async ({ browse }) => {
  const rows = readFileSync(new URL('../../core/puzzles/oware.tsv', import.meta.url), 'utf8').split('\n');
  const page = await browse('puzzle/oware');
  await expect(page.getByText('Puzzle 1 ·')).toBeVisible();
  await clickAll(page, rows[1].split('\t')[5][0]);
  await expect(page.getByText('Right:')).toBeVisible();
  await button(page, 'Next puzzle').click();
  await expect(page.getByText('1 of 600 solved')).toBeVisible();
  await button(page, 'Show the answer').click();
  await expect(page.getByText('The answer is')).toBeVisible();
});
