import { useServer } from './support/server';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import PO from 'pofile';
import { LANGUAGES } from '../src/contract/languages';
import { sendDailyEmails } from '../src/modules/reminders/daily-email';
import { PACKAGE_ROOT } from '../src/platform/package-info';
import { scheduleCare } from './support/care';
import { type Client, type Gardener } from './support/client';
import { useSmtp } from './support/smtp';

const smtp = useSmtp();
const server = useServer(() => ({ SMTP_URL: smtp.url() }));

describe('the catalogues', () => {
  const folder = path.join(PACKAGE_ROOT, 'locales');
  const entriesOf = (language: string) => PO.parse(readFileSync(path.join(folder, `${language}.po`), 'utf8')).items;

  /** The placeholders, tags and exact cases of a compiled message. A language has its own plural forms. */
  function slotsOf(token: unknown): string[] {
    if (typeof token === 'string') return token.match(/<\/?\d+\/?>/g) ?? [];
    const [name, kind, cases] = token as [string, string?, Record<string, unknown[]>?];
    if (!cases || typeof cases !== 'object') return [name];
    const inner = Object.entries(cases).filter(([key]) => key !== 'offset');
    const fixed = inner.map(([key]) => key).filter((key) => kind === 'select' || /^\d|other/.test(key));
    return [name, ...fixed.map((key) => `${name}:${key}`), ...inner.flatMap(([, text]) => text.flatMap(slotsOf))];
  }
  const shapeOf = (text: string) => [...new Set(compileMessageOrThrow(text).flatMap(slotsOf))].sort().join();

  test('a lost placeholder, tag or case is noticed', () => {
    const english = '<0>{name}</0> has {count, plural, =0 {none} one {# pot} other {# pots}}';
    for (const lost of ['{name}', '</0>', '=0 {none}', 'other {# pots}']) {
      expect(shapeOf(english.replace(lost, ''))).not.toBe(shapeOf(english));
    }
  });

  test('are those of the languages on offer', () => {
    expect(readdirSync(folder).sort()).toEqual(LANGUAGES.map((language) => `${language}.po`).sort());
  });

  test.each(LANGUAGES)('%s has every message, with its placeholders', (language) => {
    const entries = entriesOf(language);
    expect(entries).toHaveLength(entriesOf('en').length);
    const faulty = entries.filter(({ msgid, msgstr: [text] }) => !text || shapeOf(text) !== shapeOf(msgid));
    expect(faulty.map(({ msgid }) => msgid)).toEqual([]);
  });
});

const inApp = (gardener: Gardener, language: string) => gardener.sending({ 'Sprigbook-Language': language });
const choose = (gardener: Gardener, language: string | null) =>
  gardener.graphql('mutation ($language: String) { updateProfile(input: { language: $language }) { id } }', {
    language,
  });

test("a visitor's page follows Accept-Language, and says so", async () => {
  const { qrCodeId } = await (await server.gardener()).addPlant({ plantedDate: '2024-03-04' });
  const visit = async (language: string, code = qrCodeId) => {
    const answer = await server.stranger().sending({ 'Accept-Language': language }).fetch(`/plant/${code}`);
    expect(answer.headers.get('Vary')).toContain('Accept-Language');
    return answer.text();
  };
  expect(await visit('sv-SE, de;q=0.8, en;q=0.5')).toMatch(/<html lang="de">[^]*Gepflanzt[^]*4\. März 2024/);
  expect(await visit('en-US, de;q=0.8')).toMatch(/<html lang="en">[^]*Planted[^]*March 4, 2024/);
  for (const odd of ['*', 'sv', 'x_;q=', '../de']) expect(await visit(odd)).toContain('4 March 2024');
  expect(await visit('fr', '0000000000000000')).toContain('<html lang="fr">');
});

test('a program gets English, whatever it accepts and whatever the account has chosen', async () => {
  const gardener = await server.gardener();
  await choose(gardener, 'de');
  const program = gardener.sending({ 'Accept-Language': 'de' });
  expect((await program.call('GET', '/sources/nothing')).error).toBe('Plant source not found');
  expect((await inApp(gardener, 'de').graphql('{ badges { name } }')).badges).toContainEqual({ name: 'Heirloom' });
  await expect(choose(gardener, 'tlh')).rejects.toThrow('Language must be one of: en, de');
});

test('mail and the feed follow the app until the account chooses', async () => {
  const gardener = await server.gardener();
  await scheduleCare(gardener, [await gardener.addPlant({ displayName: 'Fern' })], { firstDueOn: '2024-06-01' });
  const { url } = (await gardener.graphql('mutation { createCalendarFeed { url } }')).createCalendarFeed;
  const firstEvent = async () =>
    /SUMMARY:(.*)/.exec(await (await server.stranger().fetch(new URL(url).pathname)).text())![1];
  expect(await firstEvent()).toBe('Water: Fern');

  await inApp(gardener, 'nl').graphql('{ me { id } }');
  await gardener.graphql('{ me { id } }');
  expect(await firstEvent()).toMatch(/geven: Fern/i);

  await choose(gardener, 'de');
  await inApp(gardener, 'nl').graphql('{ me { id } }');
  expect(await firstEvent()).toBe('Gießen: Fern');
  await gardener.graphql('mutation { setDailyEmail(hour: 0) { emailHour } }');
  await server.ctx.db.query('UPDATE reminders SET emailed_on = NULL');
  await sendDailyEmails(server.ctx);
  expect(smtp.inbox).toMatchObject([
    { subject: 'Sprigbook: 1 Aufgabe für heute', text: expect.stringContaining('- Gießen: Fern') },
  ]);

  await choose(gardener, null);
  expect(await firstEvent()).toMatch(/geven: Fern/i);
});

test('an export has the same headings in every language', async () => {
  const gardener = await server.gardener();
  await gardener.addPlant();
  const exported = async (client: Client) => (await client.fetch('/api/exports/plants.csv')).text();
  const english = await exported(gardener);
  expect(english).toContain('Quantity');
  await choose(gardener, 'de');
  expect(await exported(inApp(gardener, 'de'))).toBe(english);
});
