import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setupI18n } from '@lingui/core';
import { formatter } from '@lingui/format-po';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { isMessage, type Message, sayWith } from '../src/contract/message';
import { PACKAGE_ROOT } from '../src/platform/package-info';
import { type Client, type Gardener, newAccount } from './support/client';
import { useServer } from './support/server';
import { importFile, zipped } from './support/transfer';

const server = useServer();
const i18n = setupI18n({ locale: 'en', messages: { en: {} } });
let gardener: Gardener;

beforeAll(async () => {
  gardener = await server.gardener();
  const filename = path.join(PACKAGE_ROOT, 'locales/en.po');
  const entries = await formatter().parse(readFileSync(filename, 'utf8'), {
    locale: 'en',
    sourceLocale: 'en',
    filename,
  });
  for (const [id, { translation }] of Object.entries(entries)) i18n.load('en', { [id]: compileMessage(translation) });
});

const idsIn = ({ id, values = {} }: Message): string[] => [
  id,
  ...Object.values(values).filter(isMessage).flatMap(idsIn),
];

/** Says a message as an app does, from the catalogue alone. */
function translated({ id, values }: Message) {
  expect(idsIn({ id, values }).filter((each) => !(each in i18n.messages))).toEqual([]);
  return sayWith(i18n, 'en')({ id, values });
}

const damagedZip = () => zipped({ 'collection.json': '{"format": "other"}' });

async function guessUntilStopped(stranger: Client) {
  for (;;) {
    const answer = await stranger.call('GET', '/plants/public/0000000000000000');
    if (answer.status !== 404) return answer;
  }
}

test.each<[string, string, () => ReturnType<Client['call']>]>([
  [
    'BAD_USER_INPUT',
    'Is public must be true or false',
    () => gardener.call('POST', '/plants', { displayName: 'A', isPublic: 1 }),
  ],
  ['BAD_USER_INPUT', 'The request body is not valid JSON', () => gardener.call('POST', '/plants', Buffer.from('{'))],
  [
    'BAD_USER_INPUT',
    'The collection is damaged at collection.json: version is not valid',
    async () => gardener.call('POST', '/imports', await damagedZip()),
  ],
  ['UNAUTHENTICATED', 'Authentication required', () => server.stranger().call('GET', '/sources')],
  [
    'INVALID_CREDENTIALS',
    'Invalid email or password',
    () => server.stranger().call('POST', '/auth/login', { email: gardener.user.email, password: 'wrong' }),
  ],
  ['FORBIDDEN', 'Administrator access required', () => gardener.call('DELETE', '/badges/admin/badges/heirloom')],
  ['NOT_FOUND', 'Plant source not found', () => gardener.call('GET', '/sources/nothing')],
  [
    'CONFLICT',
    'This username is already taken',
    async () =>
      server
        .stranger()
        .call(
          'POST',
          '/auth/register',
          newAccount(await server.invite(), { username: gardener.user.username, email: 'twin@example.org' }),
        ),
  ],
  [
    'TOO_LARGE',
    'Row 1 has more than 1,000 columns',
    () => gardener.call('POST', '/imports', Buffer.from('a,'.repeat(1001))),
  ],
  ['RATE_LIMITED', 'Too many attempts. Try again in 15 minutes', () => guessUntilStopped(server.stranger())],
])('%s over REST has the id and values of "%s"', async (code, english, send) => {
  const answer = await send();
  expect(answer).toMatchObject({ code, error: english });
  expect(translated(answer)).toBe(english);
  expect(answer.fieldMessages?.map(translated)).toEqual(
    answer.details?.map(({ message }: { message: string }) => message),
  );
});

const aliases = Array.from({ length: 201 }, (_, at) => `a${at}: me { id }`).join(' ');

test.each([
  ['NOT_FOUND', 'Task not found', 'mutation { deleteTasks(ids: ["nothing"]) }'],
  [
    'BAD_USER_INPUT',
    'Quantity must be a whole number from 0 to 1000000',
    'mutation { createPlant(input: { displayName: "A", quantity: -1 }) { id } }',
  ],
  ['TOO_LARGE', 'This query costs 100701, and the limit is 100000. Ask for less at once', `{ ${aliases} }`],
])('%s over GraphQL has the id and values of "%s"', async (code, english, query) => {
  const answer = await gardener.ask(query);
  expect(answer).toMatchObject({ code, message: english });
  expect(translated(answer.errors[0].extensions)).toBe(english);
});

test('an unforeseen fault has an id', async () => {
  await server.ctx.db.query('ALTER TABLE plant_source RENAME TO mislaid');
  const answer = await gardener.call('GET', '/sources');
  await server.ctx.db.query('ALTER TABLE mislaid RENAME TO plant_source');
  expect([answer.code, translated(answer)]).toEqual(['INTERNAL_SERVER_ERROR', 'Failed to fetch plant sources']);
});

test("an import's problems have ids and values", async () => {
  const { problems, problemMessages } = await importFile(gardener, 'Name,Status,Colour\nFern,sleepy,green\n,dead,');
  const english = [
    'This column is kept as an extra field',
    'Not one of Seed, Growing, Dormant, Finished, Dead, Given away, Missing. Kept as an extra field',
    'Skipped: this row has no name',
  ];
  expect(problems).toMatchObject(english.map((message) => ({ message })));
  expect(problemMessages.map(translated)).toEqual(english);
});

test("a label's warnings have ids and values", async () => {
  const { labelPreview } = await gardener.graphql(
    '{ labelPreview(input: { stock: "avery-5160", blanks: 1 }) { warnings { message wording } } }',
  );
  const [{ message, wording }] = labelPreview.warnings;
  expect(message).toContain(`they lead to http://localhost:`);
  expect(translated(wording)).toBe(message);
});
