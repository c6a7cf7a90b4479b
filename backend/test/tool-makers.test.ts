import { useServer } from './support/server';
import { execFile, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { buildSchema, findBreakingChanges } from 'graphql';
import { schema } from '../src/app/schema';
import { PACKAGE_ROOT } from '../src/platform/package-info';
import type { Gardener } from './support/client';
import { breakingRestChanges } from './support/openapi-changes';
import { tokenOf } from './support/sharing';

const server = useServer({ CORS_ORIGINS: 'https://dashboard.example.org' });
const read = (file: string) => readFileSync(path.join(PACKAGE_ROOT, file), 'utf8');
const example = (language: string) =>
  new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(read('docs/developers/api.md'))![1]!;

let gardener: Gardener;
beforeEach(async () => {
  gardener = await server.gardener();
});

async function run(program: string, args: string[]) {
  const env = { PATH: process.env.PATH, SPRIGBOOK: server.origin, TOKEN: (await tokenOf(gardener)).token };
  await promisify(execFile)(program, args, { env, cwd: server.ctx.config.dataDir });
}

function script(name: string, content: string) {
  writeFileSync(path.join(server.ctx.config.dataDir, name), content);
  return name;
}

const journal = async () =>
  (await gardener.graphql('{ journal { items { kind measured amount unit plant { displayName } } } }')).journal.items;

describe("the API guide's examples", () => {
  const hasCurl = spawnSync('sh', ['-c', 'curl --version']).status === 0;

  (hasCurl ? test : test.skip)('curl adds a plant', async () => {
    await run('sh', ['-c', example('sh')]);
    expect((await gardener.rest('GET', '/plants/my-plants')).plants).toMatchObject([
      { displayName: 'Windowsill basil' },
    ]);
  });

  test('the soil sensor logs a measurement by QR id', async () => {
    await run(process.execPath, [script('sensor.mjs', example('js')), (await gardener.addPlant()).qrCodeId, '41.5']);
    expect(await journal()).toMatchObject([
      { kind: 'MEASURE', measured: 'Soil moisture', amount: 41.5, unit: 'PERCENT' },
    ]);
  });

  test('a read-only token lists what is due', async () => {
    const { id } = await gardener.addPlant({ displayName: 'Fern' });
    await gardener.graphql(
      `mutation { scheduleCare(input: { plantIds: ["${id}"], kind: WATER, everyDays: 7, firstDueOn: "2024-06-01" }) { id } }`,
    );
    const { tasks } = await (await tokenOf(gardener, true)).graphql(example('graphql'), { today: '2024-06-02' });
    expect(tasks).toEqual({
      total: 1,
      items: [{ kind: 'WATER', dueOn: '2024-06-01', plant: { displayName: 'Fern' } }],
    });
  });
});

test('a Genql client, generated from schema.graphql alone, adds a plant and logs care', async () => {
  const tool = (file: string) => path.join(PACKAGE_ROOT, 'node_modules', file);
  await run(process.execPath, [
    tool('@genql/cli/dist/cli.js'),
    '--schema',
    path.join(PACKAGE_ROOT, 'schema.graphql'),
    '--output',
    'client',
  ]);
  await run(process.execPath, [tool('typescript/bin/tsc'), 'client/index.ts', '--module', 'node20', '--noCheck']);
  const program = `const { createClient } = require('./client');
    const client = createClient({ url: process.env.SPRIGBOOK + '/graphql', headers: { Authorization: 'Bearer ' + process.env.TOKEN } });
    client.mutation({ createPlant: { __args: { input: { displayName: 'Generated' } }, id: true } }).then(({ createPlant }) =>
      client.mutation({ logCare: { __args: { input: { plantIds: [createPlant.id], kind: 'WATER' } }, id: true } }));`;
  await run(process.execPath, [script('tool.cjs', program)]);
  expect(await journal()).toMatchObject([{ kind: 'WATER', plant: { displayName: 'Generated' } }]);
});

test.each([
  ['https://dashboard.example.org', 'https://dashboard.example.org'],
  ['https://elsewhere.example.org', null],
])('a page at %s is allowed as %s', async (Origin, allowed) => {
  for (const target of ['/graphql', '/api/plants']) {
    const answer = await gardener.fetch(target, {
      method: 'OPTIONS',
      headers: { Origin, 'Access-Control-Request-Method': 'POST' },
    });
    expect(answer.headers.get('Access-Control-Allow-Origin')).toBe(allowed);
  }
});

describe('programs written against the last release keep working', () => {
  const released = () => JSON.parse(read('backend/test/released/openapi.json'));

  test('over GraphQL', () => {
    expect(findBreakingChanges(buildSchema(read('backend/test/released/schema.graphql')), schema)).toEqual([]);
  });

  test('over REST', async () => {
    expect(breakingRestChanges(released(), await (await gardener.fetch('/api/openapi.json')).json())).toEqual([]);
  });

  test('and the REST check notices a break', () => {
    const changed = released();
    const { requestBody, responses } = changed.paths['/sources'].post;
    delete changed.paths['/genera'].get;
    requestBody.content['application/json'].schema.required.push('type');
    responses[201].content['application/json'].schema.properties.data.properties.name = { type: 'integer' };
    expect(breakingRestChanges(released(), changed).sort()).toEqual([
      'get /genera is gone',
      'post /sources 201.data.name changed type',
      'post /sources body.type may be missing',
    ]);
  });
});
