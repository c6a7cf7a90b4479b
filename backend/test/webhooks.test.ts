import { useServer } from './support/server';
import { queueChanges } from '../src/modules/webhooks/change-events';
import { deliverWaiting } from '../src/modules/webhooks/deliver';
import { queueTasks } from '../src/modules/webhooks/task-events';
import { change, mutate, remove } from './support/bin';
import { logCare, scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';
import { ADD_WEBHOOK, type Receiver, startReceiver } from './support/receiver';
import { joinAs } from './support/sharing';
import { importFile } from './support/transfer';

const server = useServer();
let owner: Gardener;
let receiver: Receiver;
beforeEach(async () => void ([owner, receiver] = [await server.gardener(), await startReceiver()]));
afterEach(async () => {
  receiver.down();
  server.setTime(undefined);
  await server.ctx.db.query('DELETE FROM webhook');
});

const addWebhook = async (input: object = {}) =>
  (await owner.graphql(ADD_WEBHOOK, { input: { url: `${receiver.origin}/hook`, ...input } })).createWebhook;
const deliveriesOf = async ({ id }: { id: string }) =>
  (
    await owner.graphql(
      `{ webhookDeliveries(webhookId: "${id}") { items { id tries nextTryAt lastTry { outcome status } } } }`,
    )
  ).webhookDeliveries.items;

/** Does now what the scheduler does every few seconds. */
async function send() {
  await server.settled();
  for (const job of [queueChanges, queueTasks, deliverWaiting]) await job(server.ctx);
  await server.settled();
}

test('changes to plants, the journal and photos arrive signed, and a write that rolled back never does', async () => {
  const { secret } = await addWebhook();
  const fig = await owner.addPlant({ displayName: 'Fig', notes: 'Private' });
  await change(owner, fig, { displayName: 'Old fig' });
  await logCare(owner, [fig]);
  await uploadPhoto(owner, fig.id);
  await expect(logCare(owner, [fig], { photoIds: [fig.id] })).rejects.toThrow('not found');
  await importFile(owner, 'Name\nIvy', 'dryRun=true');
  await (await server.gardener()).addPlant();
  await send();
  const events = receiver.events(secret);
  expect(events.map(({ type }) => type)).toEqual([
    'plant.created',
    'plant.updated',
    'journal.created',
    'photo.created',
  ]);
  expect(events[2].data).toMatchObject({
    actor: owner.user.username,
    items: [{ kind: 'WATER', plantId: fig.id, plantName: 'Old fig' }],
  });
  expect(JSON.stringify(events)).not.toContain('Private');

  await remove(owner, 'plants', fig);
  await send();
  expect(receiver.events(secret)[4]).toMatchObject({
    type: 'plant.deleted',
    data: { items: [{ displayName: 'Old fig' }] },
  });
});

test('an import of 1,200 plants is two calls that name them all', async () => {
  const { secret } = await addWebhook({ events: ['plant.created', 'plant.updated'] });
  await importFile(owner, `Name\n${Array.from({ length: 1200 }, (_, at) => `Seedling ${at}`).join('\n')}`);
  await send();
  expect(receiver.events(secret).map(({ data }) => data.items.length)).toEqual([1000, 200]);
});

test('a task is told of once when it comes due, and again when it next does', async () => {
  const fig = await owner.addPlant({ displayName: 'Fig' });
  await addWebhook({ events: ['task.due'] });
  await scheduleCare(owner, [fig], { everyDays: 2, firstDueOn: new Date().toISOString().slice(0, 10) });
  const titles = () =>
    receiver.calls.flatMap(({ body }) =>
      JSON.parse(String(body)).data.items.map(({ title }: { title: string }) => title),
    );
  await send();
  await send();
  expect(titles()).toEqual(['Water: Fig']);
  await logCare(owner, [fig]);
  server.advance(2 * 86_400_000);
  await send();
  expect(titles()).toEqual(['Water: Fig', 'Water: Fig']);
});

test('a failure is retried under the same id, within a minute and then later, and can be resent', async () => {
  const { secret, webhook } = await addWebhook();
  receiver.status = 307;
  await owner.addPlant();
  const callsAfter = async (seconds: number) => (server.advance(seconds * 1000), await send(), receiver.calls.length);
  expect([await callsAfter(0), await callsAfter(11), await callsAfter(20), await callsAfter(41)]).toEqual([1, 2, 2, 3]);
  const [delivery] = await deliveriesOf(webhook);
  expect(delivery).toMatchObject({ tries: 3, lastTry: { outcome: 'REFUSED', status: 307 } });

  receiver.status = 204;
  await mutate(owner, `resendWebhookDelivery(id: "${delivery.id}")`);
  await send();
  expect(await deliveriesOf(webhook)).toMatchObject([{ nextTryAt: null, lastTry: { outcome: 'DELIVERED' } }]);
  expect(receiver.events(secret).map(({ id }) => id)).toEqual(Array(4).fill(delivery.id));
  expect(receiver.calls.map(({ path }) => path)).not.toContain('/elsewhere');
});

test('a slow receiver with a backlog does not keep a round, and so every other webhook, waiting', async () => {
  const { webhook } = await addWebhook({ events: ['plant.deleted'] });
  receiver.beforeAnswer = () => server.advance(6000);
  for (let ping = 0; ping < 5; ping++) await mutate(owner, `pingWebhook(id: "${webhook.id}")`);
  await deliverWaiting(server.ctx);
  expect(receiver.calls.length).toBeLessThan(5);
  for (let round = 0; round < 5; round++) await send();
  expect(receiver.calls).toHaveLength(5);
});

test('the list says how the latest try went, and tells a failed handshake from a closed port', async () => {
  await addWebhook({ url: receiver.origin.replace('http:', 'https:') });
  const lastTry = async () => (await owner.graphql('{ webhooks { lastTry { outcome } } }')).webhooks[0].lastTry;
  expect(await lastTry()).toBeNull();
  await owner.addPlant();
  await send();
  expect(await lastTry()).toEqual({ outcome: 'INSECURE' });
  receiver.down();
  await owner.addPlant();
  await send();
  expect(await lastTry()).toEqual({ outcome: 'UNREACHABLE' });
});

test('a user and password in the address are sent as they were typed', async () => {
  await addWebhook({ url: receiver.origin.replace('//', '//ada:100%sure%40home@') });
  await owner.addPlant();
  await send();
  expect(receiver.calls.map(({ headers }) => headers.authorization)).toEqual([`Basic ${btoa('ada:100%sure@home')}`]);
});

test("a webhook ends with its maker's ownership", async () => {
  const heir = await server.gardener();
  const collectionId = await joinAs('EDITOR', owner, heir);
  await addWebhook();
  await mutate(owner, `handOverCollection(userId: "${heir.user.id}")`);
  expect((await heir.graphql(`{ webhooks(collectionId: "${collectionId}") { id } }`)).webhooks).toEqual([]);
});

test('a private address is refused when it is given and when it is called, by number or by name', async () => {
  const byName = receiver.origin.replace('127.0.0.1', 'localhost');
  const { webhook } = await addWebhook({ url: byName });
  await server.start({ ALLOWED_PRIVATE_HOSTS: '' });
  for (const url of [receiver.origin, byName, receiver.origin.replace('127.0.0.1', '[::ffff:7f00:1]')])
    await expect(addWebhook({ url })).rejects.toThrow('ALLOWED_PRIVATE_HOSTS');
  await expect(addWebhook({ url: 'file:///garden' })).rejects.toThrow('starts with https');
  await owner.addPlant();
  await send();
  expect([await deliveriesOf(webhook), receiver.calls]).toMatchObject([
    [{ lastTry: { outcome: 'PRIVATE_ADDRESS' } }],
    [],
  ]);
});
