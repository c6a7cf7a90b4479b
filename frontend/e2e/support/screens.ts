import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { BUTTON, FIELD, TOKEN_KEY } from './selectors';

type Scope = Page | Locator;

export const field = (scope: Scope, label: string): Locator => scope.getByLabel(label, { exact: true });

export const button = (scope: Scope, name: string): Locator => scope.getByRole('button', { name, exact: true });

export const heading = (scope: Scope, name: string): Locator => scope.getByRole('heading', { name, exact: true });

export const storedToken = (page: Page): Promise<string | null> =>
  page.evaluate((key) => localStorage.getItem(key), TOKEN_KEY);

export async function signIn(page: Page, { email, password }: { email: string; password: string }): Promise<void> {
  await field(page, FIELD.email).fill(email);
  await field(page, FIELD.password).fill(password);
  await button(page, BUTTON.signIn).click();
}

/** On a narrow screen the navigation is behind the menu button. */
export async function showNavigation(page: Page): Promise<void> {
  if ((page.viewportSize()?.width ?? 0) < 900) await button(page, 'Menu').click();
}

export async function logOut(page: Page): Promise<void> {
  // The address changes before the main layout has replaced the one before it, which may have a menu too.
  await expect(page.getByRole('link', { name: 'Sprigbook', exact: true })).toBeVisible();
  await showNavigation(page);
  await button(page, BUTTON.logout).click();
}

export async function rowAction(page: Page, subject: string, action: string): Promise<void> {
  await button(page, `Actions for ${subject}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

/** The screen meets WCAG 2.2 AA as far as axe can tell, and does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  // Otherwise axe calls a control too small whenever it happens to be scrolled half under the top or bottom bar.
  const unpinned = await page.addStyleTag({ content: 'header, nav { position: static !important }' });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  await unpinned.evaluate((style) => style.parentNode?.removeChild(style));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
