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
