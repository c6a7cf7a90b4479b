import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Waits until nothing is loading or fading in, when colours would be misread. */
export async function settle(page: Page): Promise<void> {
  await expect(page.locator('.MuiSkeleton-root, [aria-label=Loading]')).toHaveCount(0);
  await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  });
}

async function violationsOf(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // Otherwise axe calls a control too small whenever it happens to be scrolled half under the top or bottom bar.
    const unpinned = document.head.appendChild(document.createElement('style'));
    unpinned.textContent = 'header, nav { position: static !important }';
    const topDialog = [...document.querySelectorAll('[role=dialog]')].at(-1);
    const { violations } = await (Reflect.get(window, 'axe') as typeof axe).run(topDialog ?? document, {
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    });
    unpinned.remove();
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

/**
 * Axe finds nothing on the screen, or in the dialog over it, and nothing scrolls sideways. Its rules are those of
 * WCAG 2.2 AA and its own best practices.
 */
export async function expectAccessible(page: Page, name = page.url()): Promise<void> {
  await settle(page);
  expect.soft(await violationsOf(page), name).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `The width of ${name}`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

export async function switchScheme(page: Page, colorScheme: 'light' | 'dark'): Promise<void> {
  await page.emulateMedia({ colorScheme });
  // The app follows by script. A visitor's page has no theme attribute, and follows at once.
  await expect(page.locator(`html[data-theme]:not([data-theme=${colorScheme}])`)).toHaveCount(0);
}
