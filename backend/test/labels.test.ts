import { useServer } from './support/server';
import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import type { Client, Gardener } from './support/client';

const server = useServer();
const stock = 'avery-5160';

let gardener: Gardener;
beforeEach(async () => {
  gardener = await server.gardener();
});

const post = (client: Client, route: string, body: object, signal?: AbortSignal) =>
  client.fetch(`/api/labels/${route}`, { method: 'POST', body: JSON.stringify(body), signal });

async function csvRows(body: object) {
  return parse<Record<string, string>>(await (await post(gardener, 'csv', body)).text(), { columns: true });
}

async function preview(input: object, page?: number) {
  const query =
    'query ($input: LabelRunInput!, $page: Int) { labelPreview(input: $input, page: $page) { svg labelCount pageCount warnings { kind } } }';
  return (await gardener.graphql(query, { input: { stock, ...input }, page })).labelPreview;
}

const unprinted = async () => (await gardener.graphql('{ plantIds(filter: { labelPrinted: false }) }')).plantIds;
const codeCount = async () => (await server.ctx.db.query('SELECT count(*)::int FROM qr_code'))[0].count;

describe('a run', () => {
  test('of 5,000 labels lets other requests through', async () => {
    const answer = await post(gardener, 'pdf', { stock, blanks: 5000 });
    expect(answer.headers.get('X-Page-Count')).toBe('167');
    let pdf: string | undefined;
    const reading = answer.text().then((text) => (pdf = text));
    let answered = 0;
    for (; pdf === undefined && answered < 50; answered++) await gardener.rest('GET', '/auth/me');
    await reading;
    expect(pdf.match(/\/Type \/Page\n/g)).toHaveLength(167);
    expect(answered).toBe(50);
  }, 300_000);

  test.each([
    { blanks: 5001 },
    { plantIds: Array.from({ length: 5001 }, () => randomUUID()) },
    { plantIds: Array.from({ length: 50 }, () => randomUUID()), copies: 100, blanks: 1 },
  ])('of 5,001 is refused before anything is looked up or made (%#)', async (body) => {
    const before = await codeCount();
    const refusal = await gardener.call('POST', '/labels/pdf', { stock, ...body });
    expect(refusal).toMatchObject({ status: 413, error: 'At most 5,000 labels can be printed at once' });
    expect(await codeCount()).toBe(before);
  });

  const custom = {
    pageWidth: 100,
    pageHeight: 100,
    labelWidth: 40,
    labelHeight: 20,
    columns: 3,
    rows: 1,
    left: 0,
    top: 0,
    pitchX: 40,
    pitchY: 0,
  };
  test.each([
    [{ stock: undefined }, 'Stock is required'],
    [{ stock: 'constructor' }, 'Stock must be one of: avery-5160'],
    [{ blanks: 0 }, 'Choose at least one'],
    [{ skip: 30 }, 'Skip must be less than 30'],
    [{ skip: -1 }, 'Skip must be a whole number'],
    [{ plantIds: 'all' }, 'must be a list'],
    [{ stock: 'custom' }, 'needs its measures'],
    [{ stock: 'custom', custom }, '20.0 mm past the right edge'],
    [{ stock: 'custom', custom: { ...custom, pitchX: 30 } }, 'The columns overlap'],
  ])('with %j is refused', async (body, message) => {
    const refusal = await gardener.call('POST', '/labels/pdf', { stock, blanks: 1, ...body });
    expect(refusal).toMatchObject({ status: 400, error: expect.stringContaining(message) });
  });

  test('with a foreign plant is refused like one with an unknown id, and changes nothing', async () => {
    const [own, foreign, source] = [
      await gardener.addPlant(),
      await (await server.gardener()).addPlant(),
      await gardener.addSource(),
    ];
    const before = await codeCount();
    for (const id of [foreign.id, randomUUID(), 'x']) {
      const refusal = await gardener.call('POST', '/labels/pdf', {
        stock,
        plantIds: [own.id, id],
        sourceIds: [source.id],
        blanks: 1,
      });
      expect(refusal).toMatchObject({ status: 404, error: 'Plant not found' });
      expect(refusal.details).toEqual([{ path: 'plantIds', message: `No plant has the id ${id}` }]);
    }
    expect(await codeCount()).toBe(before);
    expect(await unprinted()).toEqual([own.id]);
  });

  test('counts as printed once it is finished, not when previewed or cancelled', async () => {
    const [first, second] = [await gardener.addPlant(), await gardener.addPlant()];
    await preview({ plantIds: [second.id] });
    const cancelled = new AbortController();
    await post(gardener, 'pdf', { stock, plantIds: [second.id], blanks: 300 }, cancelled.signal);
    cancelled.abort();
    await (await post(gardener, 'pdf', { stock, plantIds: [first.id], blanks: 400 })).arrayBuffer();
    expect(await unprinted()).toEqual([second.id]);
  });

  test('gives a source its code, once', async () => {
    const { id } = await gardener.addSource({ name: 'Seed swap' });
    const rows = await csvRows({ sourceIds: [id], copies: 2 });
    const { url } = await gardener.rest('POST', `/sources/${id}/qrcode`);
    expect(rows).toMatchObject([{ name: 'Seed swap', url }, { url }]);
  });
});

test('the preview draws the page asked for, warns, and makes no codes', async () => {
  const plant = await gardener.addPlant({ displayName: `மல்லி <script>${' long'.repeat(45)}` });
  const before = await codeCount();
  const kinds = ({ warnings }: { warnings: Array<{ kind: string }> }) => warnings.map((warning) => warning.kind);

  const second = await preview({ blanks: 25, skip: 7 }, 2);
  expect(second).toMatchObject({ labelCount: 25, pageCount: 2 });
  expect(second.svg.match(/<path transform/g)).toHaveLength(2);
  expect(kinds(second)).toEqual(['LOCAL_ADDRESS']);

  const tiny = await preview({ stock: 'avery-5167', plantIds: [plant.id] });
  expect(kinds(tiny)).toEqual(['LOCAL_ADDRESS', 'SMALL_CODE', 'MISSING_CHARACTERS', 'SHORTENED_TEXT']);
  expect(tiny.svg).not.toContain('script');
  expect(await codeCount()).toBe(before);
});

test('CSV cells stay text', async () => {
  const formulas = ['=1+1', '+1', '-1', '@SUM(A1)'];
  const harmless = ["'Brandywine'", 'a;=1,"b"', '牡丹'];
  const plantIds = [];
  for (const displayName of [...formulas, ...harmless]) plantIds.push((await gardener.addPlant({ displayName })).id);
  const names = (await csvRows({ plantIds })).map((row) => row.name);
  expect(names).toEqual([...formulas.map((formula) => `'${formula}`), ...harmless]);
});

test('one code comes as PNG or SVG, under a safe name', async () => {
  const { qrCodeId } = await gardener.addPlant({ displayName: '../"Rose"/red' });
  const answer = await gardener.fetch(`/api/codes/${qrCodeId}/image`);
  expect(answer.headers.get('Content-Disposition')).toBe('attachment; filename="Rose red.png"');
  const { data, width, height } = PNG.sync.read(Buffer.from(await answer.arrayBuffer()));
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(
    `${server.ctx.config.publicUrl}/plant/${qrCodeId}`,
  );

  const svg = await gardener.fetch(`/api/codes/${qrCodeId}/image?format=svg`);
  expect(svg.headers.get('Content-Type')).toContain('image/svg+xml');
  expect(await svg.text()).toMatch(/^<svg /);
});

describe('a blank label', () => {
  let code: string;
  beforeEach(async () => {
    code = (await csvRows({ blanks: 1 }))[0]!.code!;
  });

  const attach = (plantId: string) =>
    gardener.ask(`mutation { attachLabel(qrCodeId: "${code}", plantId: "${plantId}") { qrCodeId } }`);
  const name = (displayName: string) =>
    gardener.ask(
      `mutation { createPlantWithLabel(qrCodeId: "${code.toLowerCase()}", input: { displayName: "${displayName}" }) { qrCodeId } }`,
    );
  const visit = async () => (await server.stranger().rest('GET', `/plants/public/${code}`)).displayName;

  test('shows a stranger the same page as an unknown code', async () => {
    const [blank, unknown] = [
      await server.stranger().fetch(`/plant/${code}`),
      await server.stranger().fetch(`/plant/${'0'.repeat(16)}`),
    ];
    expect(blank.status).toBe(404);
    expect((await blank.text()).replaceAll(code, '0'.repeat(16))).toBe(await unknown.text());
  });

  test("becomes a new plant's own code, and outlasts a failed try", async () => {
    expect((await name('')).code).toBe('BAD_USER_INPUT');
    expect((await name('Mystery')).data.createPlantWithLabel.qrCodeId).toBe(code);
    expect(await visit()).toBe('Mystery');
    expect(await unprinted()).toEqual([]);
  });

  test('joins a plant, which keeps its first code', async () => {
    const plant = await gardener.addPlant({ displayName: 'Fern' });
    expect((await attach(plant.id)).data.attachLabel.qrCodeId).toBe(plant.qrCodeId);
    expect((await attach(plant.id)).code).toBeUndefined();
    expect(await visit()).toBe('Fern');
  });

  test('is used once, and stays retired when its plant is deleted', async () => {
    const outcomes = await Promise.all([name('One'), name('Two')]);
    expect(outcomes.map((outcome) => outcome.code).sort()).toEqual(['CONFLICT', undefined]);
    const { plants } = await gardener.rest('GET', '/plants/my-plants');
    expect(plants).toHaveLength(1);
    await gardener.rest('DELETE', `/plants/${plants[0].id}`);
    expect((await name('Three')).code).toBe('NOT_FOUND');
  });

  test("cannot join someone else's plant", async () => {
    expect((await attach((await (await server.gardener()).addPlant()).id)).code).toBe('NOT_FOUND');
  });
});
