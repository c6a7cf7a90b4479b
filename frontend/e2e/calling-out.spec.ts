import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { addPlant } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { button, field } from './support/screens';
import { expect, test } from './support/test';

test('a notifier and a webhook are tested, and readings are charted @phone', async ({ page, gardener }) => {
  let status = 500;
  const receiver = createServer((_request, response) => response.writeHead(status).end()).listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  const origin = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  try {
    const fig = await addPlant(gardener, { displayName: 'Fig' });
    await page.goto('/profile');
    await button(page, 'Add ntfy, Gotify or Apprise').click();
    await field(page, 'Address').fill(`${origin}/garden`);
    await button(page, 'Save').click();
    await button(page, 'Send a test').click();
    const notifications = page.getByRole('region', { name: 'Notifications' });
    await expect(notifications).toContainText('Refused, with status 500');
    const { channels } = await gardener.graphql('{ channels { id } }');
    for (let tries = 1; tries < 3; tries++)
      await gardener.graphql(`mutation { testChannel(id: "${channels[0].id}") { outcome } }`);
    await page.goto('/dashboard');
    await expect(page.getByRole('link', { name: /not getting through/ })).toBeVisible();

    status = 200;
    await page.goto('/sharing');
    await button(page, 'New webhook').click();
    await field(page, 'Address').fill(origin);
    await button(page, 'Create webhook').click();
    await expect(field(page, 'Signing secret')).toHaveValue(/^whsec_/);
    await button(page, 'Done').click();
    await button(page, 'Deliveries').click();
    await button(page, 'Send a test').click();
    await expect(page.getByRole('dialog')).toContainText('Delivered');
    await expectAccessible(page, 'the deliveries');

    for (const [hours, value] of [
      [30, 4],
      [20, 9],
      [1, -3.5],
    ] as const) {
      const input = {
        plantId: fig.id,
        name: 'Temperature',
        unit: '°C',
        value,
        at: new Date(Date.now() - hours * 3_600_000),
      };
      await gardener.graphql('mutation ($input: RecordReadingInput!) { recordReading(input: $input) { at } }', {
        input,
      });
    }
    await page.goto(`/plants/${fig.id}`);
    const sensors = page.getByRole('region', { name: 'Sensors' });
    await expect(sensors).toContainText('-3.5 °C');
    await expect(sensors.locator('.MuiChartsAxis-root').first()).toBeVisible();
  } finally {
    receiver.close();
  }
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the service worker shows what is pushed to it', async ({ page, context, gardener: _ }) => {
    await context.grantPermissions(['notifications']);
    await page.goto('/dashboard');
    const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
    const shown = await worker.evaluate(`new Promise((resolve) => {
    registration.showNotification = async (title, options) => resolve({ title, ...options });
    const push = new PushEvent('push', { data: JSON.stringify({ title: 'Two tasks', body: 'Water', path: '/dashboard' }) });
    dispatchEvent(Object.assign(push, { waitUntil() {} }));
  })`);
    expect(shown).toMatchObject({ title: 'Two tasks', body: 'Water', data: { path: '/dashboard' } });
  });
});
