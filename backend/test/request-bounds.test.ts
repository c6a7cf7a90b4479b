import { useServer } from './support/server';
import type { Gardener } from './support/client';
import { importFile } from './support/transfer';

const server = useServer();
let gardener: Gardener;
let plantIds: string[];

const aliases = (count: number, field: string) => Array.from({ length: count }, (_, n) => `a${n}: ${field}`).join(' ');
const journalSize = async () => (await gardener.graphql('{ journal { total } }')).journal.total;

beforeAll(async () => {
  gardener = await server.gardener();
  const rows = Array.from({ length: 5000 }, (_, n) => `Plant ${n},Garden > Bed ${n % 40}`);
  await importFile(gardener, `Name,Location\n${rows.join('\n')}`);
  plantIds = (await server.ctx.db.query('SELECT id FROM plant')).map(({ id }: { id: string }) => id);
});

test('an answer that multiplies is stopped, however little it was thought to cost', async () => {
  const [garden] = (await gardener.graphql('{ locations(limit: 1) { items { id } } }')).locations.items;
  const nested = (times: number, fields: string) =>
    gardener.ask(
      `{ location(id: "${garden.id}") { ${'children { parent { '.repeat(times)}${fields}${' } }'.repeat(times)} } }`,
    );
  expect((await nested(2, 'name')).data.location.children).toHaveLength(40);
  expect((await nested(4, 'name')).code).toBe('TOO_LARGE');
  expect((await nested(2, `${'a'.repeat(50_000)}: __typename`)).code).toBe('TOO_LARGE');
});

test('a large plant is answered whole, but is neither answered nor read over and over', async () => {
  const other = await server.gardener();
  const extraFields = Array.from({ length: 30 }, (_, n) => ({ name: `Field ${n}`, value: 'x'.repeat(32_000) }));
  const { id } = await other.addPlant({ extraFields });
  const asking = (count: number) =>
    other.ask(`{ plant(id: "${id}") { ${aliases(count, 'extraFields { name value }')} } }`);
  expect((await asking(1)).data.plant.a0).toEqual(extraFields);
  // The first is compiled, and the second is too long for that.
  expect([(await asking(80)).code, (await asking(500)).code]).toEqual(['TOO_LARGE', 'TOO_LARGE']);

  await other.addPlant({ extraFields });
  // The resolver of `badges` takes the whole plant.
  const rereading = aliases(150, 'plants(limit: 2) { items { badges { id } } }');
  expect((await other.ask(`{ ${rereading} }`)).code).toBe('TOO_LARGE');
});

test('bulk actions that name too many records between them write nothing, and one of 5,000 is answered', async () => {
  const water = 'logCare(input: { plantIds: $ids, kind: WATER })';
  const many = await gardener.ask(`mutation ($ids: [ID!]!) { ${aliases(20, `${water} { id }`)} }`, {
    ids: plantIds.slice(0, 1000),
  });
  expect([many.code, await journalSize()]).toEqual(['TOO_LARGE', 0]);

  const plant = 'id number displayName status quantity notes tags createdAt qrCodeId location { id name path }';
  const { logCare } = await gardener.graphql(
    `mutation ($ids: [ID!]!) { ${water} { id kind date plant { ${plant} } } }`,
    {
      ids: plantIds,
    },
  );
  expect(logCare).toHaveLength(5000);
});

test('mutations stop once they have written too much, and say how far they came', async () => {
  const other = await server.gardener();
  const { id } = await other.addPlant();
  const divide = `propagatePlant(id: "${id}", input: { method: CUTTINGS, count: 500 }) { id }`;
  const { code, message } = await other.ask(`mutation { ${aliases(15, divide)} }`);
  const { total } = (await other.graphql('{ plants { total } }')).plants;
  expect(code).toBe('TOO_LARGE');
  expect(total).toBeLessThan(7000);
  expect(message).toContain(`up to and including "a${(total - 1) / 500 - 1}"`);
});

test('a long GraphQL answer is compressed once, whichever way it is asked for, and a short one is not', async () => {
  const query = '{ plants { items { displayName } } }';
  const post = (text: string) =>
    gardener.fetch('/graphql', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ query: text }),
    });
  const get = gardener.fetch(`/graphql?query=${query}`, { headers: { 'Apollo-Require-Preflight': 'yes' } });
  for (const answer of [await post(query), await get]) {
    expect([answer.headers.get('Content-Encoding'), (await answer.json()).data.plants.items.length]).toEqual([
      'gzip',
      50,
    ]);
  }
  expect((await post('{ __typename }')).headers.get('Content-Encoding')).toBeNull();
});
