// A player who knows no rules, and takes whatever the board offers.
import { expect, type Page } from '@playwright/test';

export interface Spot {
  name: string;
  x: number;
  y: number;
  isDraggable: boolean;
}

export type Hand = (page: Page, spot: Spot) => Promise<unknown>;

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const target = (page: Page, name: string) => page.locator(`[data-target="${name}"]`);
export const expectPly = (page: Page, ply: number) =>
  expect(page.locator('.stage')).toHaveAttribute('data-ply', `${ply}`);

/** What to press next: that which goes on with a move, or else any piece. Null once the game is over. */
function offered(page: Page): Promise<{ ply: number; spots: Spot[] } | null> {
  return page.evaluate(() => {
    if (document.querySelector('.result')) return null;
    const all = [...document.querySelectorAll<HTMLElement>('.leftovers button, [data-target][aria-disabled=false]')];
    const onward = all.filter((each) => !each.classList.contains('draggable'));
    const spots = (onward.length ? onward : all).map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return { name: each.dataset.target ?? '', x: x + width / 2, y: y + height / 2, isDraggable: !onward.length };
    });
    return { ply: Number(document.querySelector<HTMLElement>('.stage')?.dataset.ply ?? 0), spots };
  });
}

/** Clicks, but drags every piece that can be dragged. */
export const mouse: Hand = async (page, spot) => {
  if (!spot.isDraggable) return page.mouse.click(spot.x, spot.y);
  await page.mouse.move(spot.x, spot.y);
  await page.mouse.down();
  await page.mouse.move(spot.x + 15, spot.y - 15);
  const to = (await offered(page))?.spots[0] ?? spot;
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
};

export const finger: Hand = (page, { x, y }) => page.touchscreen.tap(x, y);

/** Tabs to the board, and walks to the spot with the arrows. Where a walk fails, it is tried again from there. */
export const keyboard: Hand = async (page, spot) => {
  for (let presses = 0; presses < 40; presses++) {
    const at = await page.evaluate(() => {
      const focus = document.activeElement as HTMLElement;
      const { x, y, width, height } = focus.getBoundingClientRect();
      return focus.closest('.surface') && { name: focus.dataset.target ?? '', x: x + width / 2, y: y + height / 2 };
    });
    if (at?.name === spot.name) return page.keyboard.press('Enter');
    const [across, down] = at ? [spot.x - at.x, spot.y - at.y] : [0, 0];
    const isAcross = Math.abs(across) > 10 && (Math.abs(down) < 20 || presses % 3 === 0);
    await page.keyboard.press(
      !at ? 'Tab' : isAcross ? (across > 0 ? 'ArrowRight' : 'ArrowLeft') : down > 0 ? 'ArrowDown' : 'ArrowUp',
    );
  }
};

/** Focuses the spot with no walk, so it presses no arrow. */
export const enterKey: Hand = (page, { name }) => target(page, name).press('Enter');

/** A game that stands still for this long is stuck. */
const patience = 30_000;

export async function playToTheEnd(page: Page, hand: Hand, stopsAt?: (spot: Spot) => boolean) {
  let last = { ply: -1, at: Date.now() };
  for (let step = 0, offer = await offered(page); offer; step++, offer = await offered(page)) {
    const { ply, spots } = offer;
    if (stopsAt && spots.some(stopsAt)) return;
    if (ply !== last.ply) last = { ply, at: Date.now() };
    if (Date.now() - last.at > patience) {
      throw new Error(`stuck, with ${JSON.stringify(offer)} in\n${await page.locator('main').ariaSnapshot()}`);
    }
    if (spots.length) await hand(page, spots[step % spots.length]);
    else await page.waitForTimeout(15);
  }
}

export async function clickAll(page: Page, names: string) {
  for (const name of names.split(' ')) await target(page, name).click();
}
