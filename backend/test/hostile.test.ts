import { useServer } from './support/server';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { getNamedType, type GraphQLOutputType, isNonNullType, isObjectType } from 'graphql';
import { routes } from '../src/app/modules';
import { describeApi } from '../src/app/openapi';
import { schema } from '../src/app/schema';
import { GRAPHQL, REST, type Row } from './access-table';
import { flipped, sheets, spoiltArchives, spoiltWorkbooks, unzipped } from './hostile/files';
import { type Form, formOfArguments, formOfRoute } from './hostile/forms';
import { sensibleFor, Stage } from './hostile/stage';
import { ordinary, spoilt } from './hostile/values';
import { cases, FUZZ_TIMEOUT, ROUNDS, SEED } from './support/generated';
import { PDF, plainImage } from './support/photos';
import { exportFile, importFile, zipped } from './support/transfer';

type Json = ReturnType<typeof JSON.parse>;
type Outcome = 'done' | 'refused' | 'fault';

const server = useServer();
const stage = new Stage(server);
beforeAll(() => stage.recast());

/** Only a hang takes this long. */
const HANG_MS = 60_000;
/** Of a password or of a token. */
const HASH = /\$argon2|"[0-9a-f]{64}"/;
const ENDS_THE_CALLER = /logout|endSession|handOver|deleteAccount/;
const USES_UP =
  /^(delete|merge|turn|finish|withdraw|revoke|remove|claim|attach|join|undoSowing)|WithLabel|register|reset-?password|Profile/i;
/** The caller owns the collection, each taxon has a variety in it, and this server has no provider or forecasts. */
const ALWAYS_REFUSED = [
  ...['signOnAttempt', 'finishSignOn', 'registerWithSignOn', 'signInWithLink', 'linkingAttempt', 'finishLinking'],
  'turnWeatherOn',
  'leaveCollection',
  'deleteGenus',
  'deleteSpecies',
];

async function attack(name: string, row: Row, form: Form, send: (input: Json) => Promise<Outcome>) {
  // Wrong passwords and webhooks are limited for each account.
  if (/changePassword|deleteAccount|Webhook/.test(name)) await stage.recast();
  const sensible = sensibleFor(name, row);
  const faults: string[] = [];
  let wasDone = false;
  async function attempt(input: unknown) {
    const outcome = await send(await stage.fill(input));
    if (outcome === 'fault') faults.push(JSON.stringify(input).slice(0, 500));
    if (outcome !== 'done') return;
    wasDone = true;
    if (ENDS_THE_CALLER.test(name)) await stage.recast();
    else if (USES_UP.test(name)) stage.forget(input);
  }

  for (const input of fc.sample(ordinary(form, sensible, 0), { seed: SEED, numRuns: 30 })) {
    if (!wasDone) await attempt(input);
    if (ALWAYS_REFUSED.includes(name)) break;
  }
  const reached = wasDone;
  const salt = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  // Each round spoils one value in four.
  for (const [at, inputs] of spoilt(form, sensible, name.includes('/')).entries()) {
    const numRuns = Math.floor((ROUNDS + ((SEED + salt + at) % 4)) / 4);
    for (const input of fc.sample(inputs, { seed: SEED + salt + at * 7919, numRuns, unbiased: true })) {
      await attempt(input);
    }
  }
  expect({ faults, reached }).toEqual({ faults: [], reached: !ALWAYS_REFUSED.includes(name) });
}

/** Every field that needs no argument, and those of the objects inside. */
function selectionOf(given: GraphQLOutputType, depth = 1): string {
  const type = getNamedType(given);
  if (!isObjectType(type)) return '';
  const fields = Object.values(type.getFields())
    .filter((field) => !field.args.some((arg) => isNonNullType(arg.type)))
    .filter((field) => depth > 0 || !isObjectType(getNamedType(field.type)));
  return `{ __typename ${fields.map((field) => `${field.name} ${selectionOf(field.type, depth - 1)}`).join(' ')} }`;
}

const rootFields = [schema.getQueryType()!, schema.getMutationType()!].flatMap((root) =>
  Object.values(root.getFields()).map((field) => [field.name, root.name.toLowerCase(), field] as const),
);

test.each(rootFields)(
  'GraphQL %s',
  (name, kind, { args, type }) => {
    const listed = (each: (arg: (typeof args)[number]) => string) => (args.length ? `(${args.map(each).join()})` : '');
    const declared = listed((arg) => `$${arg.name}: ${String(arg.type)}`);
    const query = `${kind} ${declared} { ${name} ${listed((arg) => `${arg.name}: $${arg.name}`)} ${selectionOf(type)} }`;
    return attack(name, GRAPHQL[name]!, formOfArguments(args), async (variables) => {
      const answer = await stage.caller.fetch('/graphql', {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ query, variables }),
        signal: AbortSignal.timeout(HANG_MS),
      });
      const text = await answer.text();
      expect(text).not.toMatch(HASH);
      const { errors } = JSON.parse(text);
      const isFault = answer.status >= 500 || errors?.some((error: Json) => /INTERNAL/.test(error.extensions.code));
      return isFault ? 'fault' : errors ? 'refused' : 'done';
    });
  },
  FUZZ_TIMEOUT,
);

const described = Object.entries<Json>(Object(describeApi(routes)).paths).flatMap(([template, methods]) =>
  Object.entries<Json>(methods).map(
    ([method, route]) => [method.toUpperCase(), template.replace(/\{(\w+)\}/g, ':$1'), route] as const,
  ),
);

const inUrl = (value: unknown) =>
  encodeURIComponent(Buffer.from(typeof value === 'string' ? value : JSON.stringify(value)).toString());

async function uploadFor(route: Json, template: string) {
  const [type] = Object.keys(route.requestBody?.content ?? {});
  if (type !== 'multipart/form-data') return type && 'Name,Planted\nFern,03/14/2024';
  const form = new FormData();
  const bytes = template.endsWith('attachments') ? PDF : await plainImage().jpeg().toBuffer();
  form.set('name', 'Receipt');
  form.set('file', new Blob([new Uint8Array(bytes)]), 'upload');
  return form;
}

test.each(described)(
  '%s %s',
  (method, template, route) => {
    const name = `${method} ${template}`;
    return attack(name, REST[name]!, formOfRoute(route), async ({ path: parameters, query, body }) => {
      const search = Object.entries(query).flatMap(([key, values]) => [values].flat().map((v) => `${key}=${inUrl(v)}`));
      const url = `/api${template.replace(/:(\w+)/g, (_, key) => inUrl(parameters[key]))}?${search.join('&')}`;
      const answer = await stage.caller.fetch(url, {
        method,
        body: body ? JSON.stringify(body) : await uploadFor(route, template),
        signal: AbortSignal.timeout(HANG_MS),
      });
      expect(await answer.text()).not.toMatch(HASH);
      return answer.status >= 500 ? 'fault' : answer.ok ? 'done' : 'refused';
    });
  },
  FUZZ_TIMEOUT,
);

describe('the importer', () => {
  /** What is let in must also be fit to show and to export. It is then undone. */
  async function tryImport(file: Buffer) {
    const { caller } = stage;
    const { status, data, error } = await caller.call('POST', '/imports?dateOrder=dmy', file);
    expect([status, error]).not.toContain(500);
    if (!data?.id) return false;
    const today = new Date().toISOString().slice(0, 10);
    await caller.graphql(`{
      plants(limit: 5) ${selectionOf(schema.getQueryType()!.getFields().plants!.type, 2)}
      careCalendar(from: "${today}", to: "${today}") { date } tasks { total } yields { items { year } } myBadges { checkedAt }
    }`);
    await exportFile(caller, 'plants.csv');
    await caller.rest('DELETE', `/imports/${data.id}`);
    return true;
  }

  async function tryAll(files: fc.Arbitrary<Buffer | Promise<Buffer>>, count: number) {
    await stage.recast();
    let taken = 0;
    await fc.assert(
      fc.asyncProperty(files, async (file) => void (taken += Number(await tryImport(await file)))),
      cases(count),
    );
    return taken;
  }

  test('takes or refuses any text', async () => expect(await tryAll(sheets, 8)).toBeGreaterThan(0), FUZZ_TIMEOUT);

  test(
    'takes or refuses a spoilt workbook',
    async () => {
      await stage.recast();
      await importFile(stage.caller, 'Name,Planted,Count,Soil\nFern,2024-03-01,2,loam\nAcer palmatum,,1,clay');
      const workbook = await exportFile(stage.caller, 'plants.xlsx');
      await tryAll(fc.oneof(spoiltWorkbooks(await unzipped(workbook)).map(zipped), flipped(workbook)), 4);
    },
    FUZZ_TIMEOUT,
  );

  const released = readFileSync(path.join(__dirname, 'released/collection-0.1.0.zip'));

  test(
    'takes or refuses a spoilt collection',
    async () => {
      const spoilt = spoiltArchives(await unzipped(released)).map(zipped);
      await tryAll(fc.oneof({ weight: 5, arbitrary: spoilt }, { weight: 1, arbitrary: flipped(released) }), 4);
    },
    FUZZ_TIMEOUT,
  );

  test.each([
    [{ everyDays: null }, /Say how many days/],
    [{ seasonMonths: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] }, /at least one month/],
    [{ seasonMonths: [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] }, /seasonMonths is not valid/],
    [{ dueOn: '9999-12-31' }, /dueOn is not valid/],
  ])('refuses a schedule with %j, whose next day could never be found', async (change, message) => {
    const parts = await unzipped(released);
    const schedule = JSON.stringify({ ...JSON.parse(String(parts['schedules.jsonl'])), ...change });
    const file = await zipped({ ...parts, 'schedules.jsonl': schedule });
    await expect(importFile(stage.caller, file, 'dryRun=true')).rejects.toThrow(message);
  });
});
