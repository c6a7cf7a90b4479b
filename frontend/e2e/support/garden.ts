import { expect, type Locator, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import type { Account } from './accounts.mjs';

export async function addSource(account: Account, input: Record<string, unknown>): Promise<string> {
  const query = 'mutation ($input: CreateSourceInput!) { createSource(input: $input) { id } }';
  return (await account.graphql<{ createSource: { id: string } }>(query, { input })).createSource.id;
}

/** The named fields of a plant, as the server holds them. */
export async function storedPlant(account: Account, id: string, fields: string): Promise<unknown> {
  return (await account.graphql<{ plant: unknown }>(`query ($id: ID!) { plant(id: $id) { ${fields} } }`, { id })).plant;
}

/** The id of the plant whose page is opening. */
export async function shownPlantId(page: Page): Promise<string> {
  await expect(page).toHaveURL(/\/plants\/(?!add$)[\w-]+$/);
  return page.url().split('/').at(-1) ?? '';
}

/** Types into a picker and chooses the first line that matches. */
export async function pick(page: Page, label: string, text: string, option: string | RegExp): Promise<void> {
  await page.getByRole('combobox', { name: label }).fill(text);
  await page.getByRole('option', { name: option, disabled: false }).first().click();
}

export async function choose(scope: Page | Locator, label: string, option: string): Promise<void> {
  const select = scope.getByRole('combobox', { name: label });
  await select.click();
  await select.page().getByRole('option', { name: option, exact: true }).click();
}

/** Reads the QR code on the screen from its pixels, as a camera would. */
export async function scanQrCode(page: Page): Promise<string> {
  const { data, width, height } = PNG.sync.read(await page.getByRole('img', { name: /^QR code for/ }).screenshot());
  const code = jsQR(new Uint8ClampedArray(data), width, height);
  if (!code) throw new Error('The QR code on the screen cannot be read');
  return code.data;
}

/** Makes one GraphQL operation fail as it would on a fault in the server. Returns the cure. */
export async function breakOperation(page: Page, operationName: string): Promise<() => void> {
  let isBroken = true;
  await page.route('**/graphql', (route) =>
    isBroken && route.request().postData()?.includes(`"operationName":"${operationName}"`)
      ? route.fulfill({ json: { errors: [{ message: 'Fault', extensions: { code: 'INTERNAL_SERVER_ERROR' } }] } })
      : route.fallback(),
  );
  return () => {
    isBroken = false;
  };
}
