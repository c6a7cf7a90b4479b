import { addPlant, unique } from './support/accounts.mjs';
import { button, field, heading, logOut, rowAction, signIn } from './support/screens';
import { BUTTON, FIELD } from './support/selectors';
import { expect, test } from './support/test';

test('the poll announces a new badge once, and rests in a hidden tab', async ({ page, gardener }) => {
  const setHidden = (value: boolean) =>
    page.evaluate(
      (hidden) => Object.defineProperty(document, 'hidden', { value: hidden, configurable: true }) && null,
      value,
    );
  await page.clock.install();
  await page.goto('/badges');
  await expect(page.getByText('No badges earned yet')).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Centurion' })).toHaveAttribute('aria-valuetext', '0 of 100');

  let polls = 0;
  page.on('request', (request) => (polls += Number(request.postData()?.includes('"MyBadges"') ?? false)));
  await addPlant(gardener, { displayName: 'Mint' });
  await setHidden(true);
  await page.clock.fastForward(65_000);
  await setHidden(false);
  await page.clock.fastForward(30_000);
  const toast = page.getByText('🏆 Badge Earned: Garden Starter!');
  await expect(toast).toBeVisible();
  expect(polls).toBe(1);
  await page.clock.fastForward(5000);
  await expect(toast).toBeHidden();

  await page.reload();
  const tile = page.getByRole('region', { name: 'Earned' }).getByText('Garden Starter');
  await expect(tile).toBeVisible();
  await expect(toast).toHaveCount(0);
  await tile.click();
  await expect(page.getByRole('tooltip')).toContainText(/Garden Starter.*Achievement.*Earned/);
});

test('badges earned before the first visit are not announced', async ({ page, gardener }) => {
  await addPlant(gardener, { displayName: 'Mint' });
  await page.goto('/badges');
  await expect(page.getByRole('region', { name: 'Earned' })).toContainText('Garden Starter');
  expect(await page.getByText('Badge Earned').count()).toBe(0);
});

test('badges that cannot be fetched leave an empty grid', async ({ page, gardener }) => {
  await addPlant(gardener, { displayName: 'Mint' });
  await page.route('/graphql', (route) =>
    route.request().postData()?.includes('Badge') ? route.abort() : route.continue(),
  );
  await page.goto('/badges');
  await expect(page.getByText('No badges earned yet')).toBeVisible();
});

test('an administrator makes a badge and a gardener earns it', async ({ page, admin, account }) => {
  const name = unique('Mulcher ');
  await addPlant(account, { displayName: 'Rhubarb', notes: 'Plenty of MULCH in spring' });
  await page.goto('/admin/badges');
  await expect(page.getByRole('cell', { name: /^Centurion/ })).toBeVisible();

  await button(page, BUTTON.newBadge).click();
  await field(page, FIELD.name).fill(name);
  await field(page, FIELD.description).fill('Tucked a plant in');
  await page.getByRole('combobox', { name: 'Earned when' }).click();
  await page.getByRole('option', { name: 'Any plant matches a keyword' }).click();
  await page.getByRole('combobox', { name: 'Look in' }).click();
  await page.getByRole('option', { name: 'Notes' }).click();
  await button(page, BUTTON.createBadge).click();
  await expect(page.getByText('Keyword is required')).toBeVisible();
  await field(page, 'Keyword').fill('mulch');
  await page.getByRole('radio', { name: 'Trophy' }).check();
  await page.getByRole('radio', { name: 'gold' }).check();
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText(name);
  await expect(preview).toContainText('Earned for any plant with “mulch” in its notes.');
  await button(page, BUTTON.createBadge).click();
  await expect(page.getByText('Badge created')).toBeVisible();

  await page.getByRole('link', { name: 'Back to App' }).click();
  await expect(page).toHaveURL('/dashboard');
  await logOut(page);
  await signIn(page, account);
  await expect(page).toHaveURL('/dashboard');
  await page.goto('/badges');
  await expect(page.getByRole('region', { name: 'Earned' })).toContainText(name);

  // Logout ended the administrator's first session.
  await logOut(page);
  await signIn(page, admin);
  await expect(page).toHaveURL('/dashboard');
  await page.goto('/admin/badges');
  await rowAction(page, name, 'Edit');
  await expect(field(page, 'Keyword')).toHaveValue('mulch');
  await field(page, FIELD.name).fill(`${name}!`);
  await button(page, 'Save badge').click();
  await rowAction(page, `${name}!`, 'Delete');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(heading(page, 'Badge Management')).toBeVisible();
  await expect(page.getByText(name)).toHaveCount(0);
});
