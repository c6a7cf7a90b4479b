import { useServer } from '../support/server';
import { boxOfPlace, placesOn, type Sheet, STOCKS } from '../../src/contract/label-stock';
import { LABEL_FIELDS } from '../../src/contract/labels';
import type { Gardener } from '../support/client';
import { paperOf } from './paper';

const PUBLIC_URL = 'https://garden.example.org';
const server = useServer({ PUBLIC_URL });

const NAMES = [
  'Étagère Łódź Đà Lạt',
  'Βασιλικός πλατύφυλλος',
  'Бычье сердце',
  '龙爪槐 蘭花',
  'さくら 躑躅',
  '무궁화 배롱나무',
  ') Tj \\ (<b>x</b> =1+1',
  'W'.repeat(255),
  'A very long name jfgy '.repeat(11),
];

let gardener: Gardener;
const awkward: Array<{ id: string; qrCodeId: string }> = [];

beforeAll(async () => {
  gardener = await server.gardener();
  const plantVarietyId = (await gardener.findVariety('tomato')).id;
  for (const displayName of NAMES) {
    awkward.push(
      await gardener.addPlant({ displayName, plantVarietyId, plantedDate: '2024-03-23', publicNote: 'Pick when soft' }),
    );
  }
});

async function print(body: object, route = 'pdf') {
  const answer = await gardener.fetch(`/api/labels/${route}`, { method: 'POST', body: JSON.stringify(body) });
  expect(answer.status).toBe(200);
  return paperOf(Buffer.from(await answer.arrayBuffer()));
}

const urlOf = (plant: { qrCodeId: string }) => `${PUBLIC_URL}/plant/${plant.qrCodeId}`;

/** From the maker's measures, not from the table that is being tested. */
const avery5160 = (place: number) => ({
  x: 4.78 + (place % 3) * 69.85,
  y: 12.7 + Math.floor(place / 3) * 25.4,
  width: 66.68,
  height: 25.4,
});

test('300 plants fill ten Avery 5160 pages, and each code leads to the plant named beside it', async () => {
  const plantIds = [];
  for (let count = 1; count <= 300; count++)
    plantIds.push((await gardener.addPlant({ displayName: `Seedling ${count}` })).id);
  const paper = await print({ stock: 'avery-5160', plantIds, fields: ['NAME'] });
  expect(paper).toMatchObject({ pageCount: 10, pageSize: [215.9, 279.4] });

  const boxes = Array.from({ length: 30 }, (_, place) => avery5160(place));
  for (let page = 1; page <= 10; page++) {
    const printed = paper.page(page);
    expect(printed.hasInkOutside(boxes)).toBe(false);
    for (const [place, box] of boxes.entries()) {
      const url = printed.scan(box);
      expect(url).toMatch(/^https:\/\/garden\.example\.org\/plant\/\w{16}$/);
      const { displayName } = await server.stranger().rest('GET', `/plants/public/${url.slice(-16)}`);
      expect(displayName).toBe(`Seedling ${(page - 1) * 30 + place + 1}`);
      expect(paper.textIn(page, box)).toBe(displayName);
    }
  }
}, 300_000);

test('skip: 7 leaves the first seven places empty, on the first sheet only', async () => {
  const paper = await print({ stock: 'avery-5160', plantIds: [awkward[0]!.id], copies: 24, skip: 7 });
  const inked = (page: number) => {
    const printed = paper.page(page);
    return Array.from({ length: 30 }, (_, place) => printed.hasInkIn(avery5160(place)));
  };
  expect(inked(1)).toEqual([...Array(7).fill(false), ...Array(23).fill(true)]);
  expect(inked(2)).toEqual([true, ...Array(29).fill(false)]);
});

const custom: Sheet = {
  pageWidth: 100,
  pageHeight: 150,
  labelWidth: 40,
  labelHeight: 60,
  columns: 2,
  rows: 2,
  left: 7,
  top: 10,
  pitchX: 45,
  pitchY: 65,
};

test.each(Object.entries<Sheet>({ ...STOCKS, custom }))(
  'on %s the code scans, and no ink falls outside a label',
  async (stock, sheet) => {
    const places = placesOn(sheet);
    const plants = Array.from({ length: Math.max(places, 2) }, (_, index) =>
      awkward.at(-1 - (index % awkward.length))!,
    );
    const paper = await print({ stock, custom, plantIds: plants.map((plant) => plant.id), fields: LABEL_FIELDS });
    expect(paper).toMatchObject({ pageCount: plants.length / places, pageSize: [sheet.pageWidth, sheet.pageHeight] });

    const { width, height } = sheet.printable ?? { width: sheet.labelWidth, height: sheet.labelHeight };
    const allowed = Array.from({ length: places }, (_, place) => {
      const label = boxOfPlace(sheet, place);
      return {
        x: label.x + (label.width - width) / 2,
        y: label.y + (label.height - height) / 2,
        width: width - (sheet.tip ?? 0),
        height,
      };
    });
    const { pageWidth, pageHeight, left, top } = sheet;
    const margins = [
      ...[0, pageHeight - top + 1].map((y) => ({ x: 0, y, width: pageWidth, height: top - 1 })),
      ...[0, pageWidth - left + 1].map((x) => ({ x, y: 0, width: left - 1, height: pageHeight })),
    ];

    for (let page = 1; page <= paper.pageCount; page++) {
      const printed = paper.page(page);
      expect(printed.hasInkOutside(allowed)).toBe(sheet.cutMarks === true);
      if (sheet.cutMarks) expect(printed.hasInkOutside([...allowed, ...margins])).toBe(false);
      // This one comes with a warning that it may not scan.
      if (stock !== 'avery-5167')
        expect(printed.scan(boxOfPlace(sheet, places - 1))).toBe(urlOf(plants[page * places - 1]!));
    }
  },
);

test('Dymo 99010 keeps clear of the margins in its driver, whichever end is fed first', async () => {
  const paper = await print({ stock: 'dymo-99010', plantIds: [awkward.at(-1)!.id], fields: LABEL_FIELDS });
  expect(paper.page(1).hasInkOutside([{ x: 5.84, y: 1.52, width: 77.32, height: 24.96 }])).toBe(false);
});

test('names come back as the text that they were, in embedded fonts', async () => {
  const paper = await print({ stock: 'avery-5163', plantIds: awkward.map((plant) => plant.id) });
  const text = paper.text().replace(/\s/g, '');
  for (const name of NAMES) expect(text).toContain(name.replaceAll(' ', ''));
  expect(paper.fonts().filter((font) => !/ yes yes yes /.test(font))).toEqual([]);
  expect(paper.fonts().join()).toContain('italic');
});

test('the printer offset moves labels and the calibration page alike', async () => {
  const moved = { stock: 'avery-5160', offsetX: 8, offsetY: -6 };
  const box = { ...avery5160(0), x: 4.78 + 8, y: 12.7 - 6 };
  const printed = (await print({ ...moved, plantIds: [awkward.at(-2)!.id] })).page(1);
  expect(printed.hasInkOutside([avery5160(0)])).toBe(true);
  expect(printed.hasInkOutside([box])).toBe(false);

  const calibration = await print(moved, 'calibration');
  expect(calibration.textIn(1, box)).toContain('50 mm');
  expect(calibration.page(1).hasInkIn({ x: box.x - 0.2, y: box.y - 0.2, width: 0.4, height: 0.4 })).toBe(true);
});
