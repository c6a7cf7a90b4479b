import { PASSWORD } from './support/accounts.mjs';
import { pick, scanQrCode, shownPlantId } from './support/garden';
import { button, field, heading } from './support/screens';
import { BUTTON, FIELD } from './support/selectors';
import { type Server, startServer } from './support/server.mjs';
import { expect, test } from './support/test';

let ownServer: Server;

test.describe.configure({ timeout: 180_000 });
test.beforeEach(async () => {
  ownServer = await startServer();
});
test.afterEach(() => ownServer.stop());

test('from an empty server to a scanned label that outlives a restart', async ({ page, browser }) => {
  await page.goto(ownServer.firstInviteUrl);
  await field(page, FIELD.username).fill('robin');
  await field(page, FIELD.email).fill('robin@example.com');
  await field(page, FIELD.password).fill(PASSWORD);
  await field(page, FIELD.confirmPassword).fill(PASSWORD);
  await button(page, BUTTON.signUp).click();

  await button(page, BUTTON.addPlant).click();
  await pick(page, 'Plant variety', 'snake plant', /Dracaena trifasciata/);
  await pick(page, 'Plant source', 'Green Lane Nursery', 'Add new source');
  await button(page, 'Create Source').click();
  await expect(page.getByRole('combobox', { name: 'Plant source' })).toHaveValue('Green Lane Nursery');
  await field(page, FIELD.notes).fill('The spare key is under this pot');
  await button(page, BUTTON.createPlant).click();
  await shownPlantId(page);

  const scanned = await scanQrCode(page);
  expect(scanned).toMatch(new RegExp(`^${ownServer.url}/plant/[0-9A-Z]{16}$`));
  const visitor = await browser.newPage();
  const expectPublicPage = async () => {
    await visitor.goto(scanned);
    await expect(heading(visitor, 'Snake plant')).toBeVisible();
    await expect(visitor.locator('body')).toContainText('Dracaena trifasciata');
    await expect(visitor.locator('body')).toContainText('Green Lane Nursery');
    expect(await visitor.content()).not.toContain('spare key');
  };
  await expectPublicPage();

  await ownServer.restart();
  await expectPublicPage();
  await visitor.close();
  await page.reload();
  await expect(page.getByText('The spare key is under this pot')).toBeVisible();
  expect(await scanQrCode(page)).toBe(scanned);
});
