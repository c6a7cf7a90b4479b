// Real processes: two instances and an ntfy, and a server that is killed while its webhook's receiver is down.
import { scheduleCare } from '../support/care';
import { signUp } from '../support/client';
import { spawnServer } from '../support/program';
import { ADD_NOTIFIER, ADD_WEBHOOK, startReceiver } from '../support/receiver';
import { startNtfy, startPostgres, temporaryFolder, until } from './programs';

test('one digest reaches ntfy from two instances, and every event outlasts a kill', async () => {
  const [postgres, ntfy, receiver] = await Promise.all([startPostgres(), startNtfy(), startReceiver()]);
  const database = await postgres.newDatabase();
  const settings = {
    DATABASE_URL: database.url,
    DATA_DIR: temporaryFolder(),
    BACKUP_TO: 'off',
    ALLOWED_PRIVATE_HOSTS: '127.0.0.1',
  };
  const first = await spawnServer(settings);
  const gardener = await signUp(first.origin, first.inviteCode);
  const { secret } = (
    await gardener.graphql(ADD_WEBHOOK, { input: { url: receiver.origin, events: ['plant.created'] } })
  ).createWebhook;
  receiver.down();

  const plants = [await gardener.addPlant({ displayName: 'Fíg' })];
  await scheduleCare(gardener, plants, { everyDays: 7, firstDueOn: '2024-01-01' });
  await gardener.graphql('mutation { setDigestHour(hour: 0) { id } }');
  await gardener.graphql(ADD_NOTIFIER, { input: { kind: 'NTFY', address: `${ntfy}/garden` } });
  await until(async () => (await database.query('SELECT FROM webhook_delivery WHERE last_try IS NOT NULL')).length);
  plants.push(await gardener.addPlant(), await gardener.addPlant());
  await first.stop('SIGKILL');

  await receiver.up();
  try {
    const instances = await Promise.all([spawnServer(settings), spawnServer(settings)]);
    const told = () => new Set(receiver.events(secret).map(({ data }) => data.items[0].id));
    await until(() => told().size === plants.length);
    expect(told()).toEqual(new Set(plants.map(({ id }) => id)));
    await Promise.all(instances.map((instance) => instance.stop()));
  } finally {
    receiver.down();
  }

  const messages = (await (await fetch(`${ntfy}/garden/json?poll=1`)).text()).trim().split('\n');
  expect(messages.map((line) => JSON.parse(line))).toMatchObject([
    { title: 'Sprigbook: 1 task for today', message: 'Water: Fíg', click: expect.stringMatching(/\/dashboard$/) },
  ]);
});
