import { useServer } from './support/server';
import iconv from 'iconv-lite';
import type { Gardener } from './support/client';
import { exportFile, importFile, plantsOf, zipped } from './support/transfer';

const server = useServer();
let reader: Gardener;
beforeAll(async () => void (reader = await server.gardener()));

const preview = (file: string | Buffer, query = '') => importFile(reader, file, `dryRun=true&${query}`);
const column = (items: Array<Record<string, unknown>>, field: string) => items.map((item) => item[field]);
const extrasOf = (plant: { extraFields: Array<{ name: string; value: string }> }) =>
  Object.fromEntries(plant.extraFields.map(({ name, value }) => [name, value]));
const problem = (row: number | null, words: RegExp) =>
  expect.objectContaining({ row, message: expect.stringMatching(words) });

async function imported(file: string | Buffer, query = '') {
  const gardener = await server.gardener();
  const report = await importFile(gardener, file, query);
  return { ...report, gardener, plants: await plantsOf(gardener) };
}

/** A cell is text, or the XML after `<c `. Style n has the nth format. */
function workbook(sheets: Record<string, string[][]>, formats: string[] = [], tail = '') {
  const each = <T>(items: T[], write: (item: T, at: number) => string) => items.map(write).join('');
  const cell = (text: string) =>
    text.includes('>') ? `<c ${text}</c>` : `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells: string[]) => `<row hidden="${cells[0] === 'Hidden'}">${each(cells, cell)}</row>`;
  const names = Object.keys(sheets);
  return zipped({
    'xl/workbook.xml': `<workbook>${each(names, (name, at) => `<sheet name="${name}" r:id="s${at}"/>`)}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<r>${each(names, (_, at) => `<Relationship Id="s${at}" Target="${at}.xml"/>`)}</r>`,
    'xl/_rels/0.xml.rels': '<r><Relationship Id="link" Target="https://example.org/shop"/></r>',
    'xl/styles.xml': `<s>${each(formats, (code, at) => `<numFmt numFmtId="${200 + at}" formatCode='${code}'/>`)}
      <cellXfs><xf numFmtId="0"/>${each(formats, (_, at) => `<xf numFmtId="${200 + at}"/>`)}</cellXfs></s>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [`xl/${at}.xml`, `<w>${each(rows, row)}${tail}</w>`]),
    ),
  });
}

describe('text', () => {
  test.each([
    ['windows-1251', ['Берёза повислая', 'Смородина чёрная']],
    ['windows-1250', ['Świerk kłujący', 'Żywotnik zachodni', 'Dąb szypułkowy']],
    ['windows-1252', ['Castaño de Indias', 'Piña común', 'Árbol del cariño']],
    ['utf-8', ['Fern', 'Ivy']],
    ['utf-8', ['Żółw 🌱', 'Café']],
  ])('is guessed to be %s', async (encoding, names) => {
    const report = await preview(iconv.encode(['Name', ...names].join('\n'), encoding));
    expect([report.encoding, column(report.preview, 'displayName')]).toEqual([encoding, names]);
  });

  test('is guessed by its accents, however late they come', async () => {
    const file = `Name,Notes\n${`Fern,${'by the wall '.repeat(400)}\n`.repeat(18)}Süßkirsche für die Gäste`;
    expect((await preview(iconv.encode(file, 'windows-1252'))).preview[18].displayName).toBe(
      'Süßkirsche für die Gäste',
    );
  });

  test('says what it guessed, and takes another encoding', async () => {
    const file = iconv.encode('Name\nĄžuolas', 'windows-1257');
    expect((await preview(file)).problems).toContainEqual(problem(null, /was read as/));
    expect((await preview(file, 'encoding=windows-1257')).preview[0].displayName).toBe('Ąžuolas');
    expect((await preview(file, 'encoding=utf-8')).problems).toContainEqual(problem(2, /could not be read/));
  });

  test.each(['\t', ',', ';'])('gives a ditto mark between %j the value above', async (separator) => {
    const rows = [
      'Name|Source|Location',
      'A|Fair|Wall',
      'B|"|"',
      'C|"|Pond',
      'D|ditto|"',
      'E|Swap|9" pot',
      'F|"|"\nYard"',
    ];
    const report = await preview(rows.join('\n').replaceAll('|', separator));
    expect(column(report.preview, 'source')).toEqual(['Fair', 'Fair', 'Fair', 'Fair', 'Swap', 'Swap']);
    expect(column(report.preview, 'location')).toEqual(['Wall', 'Wall', 'Pond', 'Pond', '9" pot', 'Yard']);
  });

  test('of our own export is taken exactly', async () => {
    const owner = await server.gardener();
    for (const notes of [',', '"', 'ditto', '#N/A', ',\n,']) await owner.addPlant({ displayName: 'Fern', notes });
    const { plants } = await imported(await exportFile(owner, 'plants.csv'));
    expect(column(plants, 'notes')).toEqual([',', '"', 'ditto', '#N/A', ',\n,']);
  });

  test('does not take a row of errors for the header', async () => {
    const report = await preview('Crop,Kind,A,B\nLeek,Stem,1,2\nSage,Herb,#N/A,#N/A');
    expect(column(report.preview, 'displayName')).toEqual(['Leek', 'Sage']);
    expect(report.problems).toContainEqual(problem(3, /error #N\/A/));
  });
});

test.each([
  ['Name;Qty\nA;2.500\nB;3', '', 'comma', [2500, 3]],
  ['Name;Qty\nA;2,500\nB;1,000,000', '', 'point', [2500, 1_000_000]],
  ['Name;Qty;Price\nA;2.000;4.50', '', 'point', [2]],
  ['Name;Qty;Price\nA;2.000;4,50', '', 'comma', [2000]],
  ['Name;Qty\nA;2.000\nB;2.500', 'decimalMark=point', 'point', [2, 1]],
])('reads the quantities of %j %s', async (file, query, mark, quantities) => {
  const { plants, decimalMark, problems } = await imported(file, query);
  expect([decimalMark, column(plants, 'quantity')]).toEqual([mark, quantities]);
  expect(problems).toContainEqual(query ? problem(3, /whole number/) : problem(null, /decimal mark/));
});

test('reads serial days and short years, and reports a day in the future', async () => {
  const report = await preview('Name,Planted\nA,43831\nB,03/04/47\nC,20/04/19\nD,03/04/2099');
  expect(column(report.preview, 'plantedDate')).toEqual(['2020-01-01', '1947-04-03', '2019-04-20', null]);
  expect(report).toMatchObject({ dateOrder: 'dmy', problems: expect.arrayContaining([problem(5, /future/)]) });
});

test.each([
  [
    'Common name DE,Common name EN,Name (Latin),Qty (pots),Current location',
    'extra commonName botanicalName quantity location',
  ],
  ['Plant,Quantity ordered,Location notes,Plant height,Date added', 'displayName quantity extra extra extra'],
  ['Nome comune,Varietà,Quantità,Posizione,Data di acquisto', 'commonName cultivar quantity location acquiredDate'],
  ['Växt,Vetenskapligt namn,Antal,Plats,Anteckningar', 'displayName botanicalName quantity location notes'],
  ['Nazwa łacińska,Odmiana,Ilość (szt.),Źródło,Uwagi', 'botanicalName cultivar quantity source notes'],
])('knows the headings %s', async (headings, fields) => {
  expect(column((await preview(`${headings}\nAa,Bb,Cc,Dd,1 May 2020`)).columns, 'field').join(' ')).toBe(fields);
});

test.each([
  [
    'Garden,Garden name,Date planted,Finished',
    '3,Plot,"May 2, 2023",true',
    { status: 'FINISHED', quantity: 4, location: { path: 'Plot' }, plantedDate: '2023-05-02' },
  ],
  [
    'Plant before,From location',
    '2030-01-01,Hometown',
    { status: 'SEED', quantity: 4, location: null, source: null, plantedDate: null },
  ],
  ['Unit,Date harvested', 'bunch,2023-08-01 10:00:00', { status: 'FINISHED', quantity: 1, plantedDate: null }],
])("reads Growstuff's file with %s", async (headings, cells, expected) => {
  const file = `Id,Growstuff url,Crop,Crop name,Quantity,${headings},Date added\n77,x,5,leek,4,${cells},2024-01-01 10:00:00`;
  expect((await imported(file)).plants).toMatchObject([{ displayName: 'leek', ...expected }]);
});

test("logs Growstuff's harvests once, by weight or else by count", async () => {
  const rows = ['x,leek,3,individual,0.6', 'y,pear,7,individual,', 'z,dill,2,bunch,'].map(
    (row) => `${row},2023-08-01 10:00:00`,
  );
  const file = ['Growstuff url,Crop name,Quantity,Unit,Si weight,Date harvested', ...rows].join('\n');
  const { gardener } = await imported(file);
  await importFile(gardener, file);
  const journals = [];
  for (const { id } of await plantsOf(gardener, 'id'))
    journals.push(
      (await gardener.graphql(`{ journal(plantId: "${id}") { items { kind date amount unit } } }`)).journal.items,
    );
  const harvest = (amount: number | null, unit: string | null) => [
    { kind: 'HARVEST', date: '2023-08-01', amount, unit },
  ];
  expect(journals).toEqual([harvest(0.6, 'KG'), harvest(7, 'COUNT'), harvest(null, null)]);
});

test('a Growstuff harvest goes to the one planting that it can be of, until it is undone', async () => {
  const plantings = ['leek,2023-03-01,', 'leek,2022-03-01,2022-11-01', 'leek,2024-03-01,', 'kale,,', 'kale,,'];
  const { gardener } = await imported(
    [
      'Growstuff url,Crop name,Date planted,Date finished',
      ...plantings.map((row, at) => `x/plantings/${at},${row}`),
    ].join('\n'),
  );
  const file = [
    'Growstuff url,Crop name,Quantity,Unit,Si weight,Date harvested,Description',
    'x/harvests/1,leek,2,bunch,,2023-08-01 10:00:00,Thin',
    'x/harvests/2,kale,3,individual,,2023-08-01 10:00:00,',
  ].join('\n');
  const [leek] = await plantsOf(gardener, 'id');
  const journal = async () =>
    (await gardener.graphql(`{ journal(plantId: "${leek.id}") { items { kind note } } }`)).journal.items;

  expect(await importFile(gardener, file, 'dryRun=true')).toMatchObject({ question: null });
  const report = await importFile(gardener, file);
  expect(report).toMatchObject({ created: 1, updated: 1, unchanged: 0 });
  expect(await importFile(gardener, file)).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
  expect(await journal()).toEqual([{ kind: 'HARVEST', note: '2 bunch\nThin' }]);
  await gardener.rest('DELETE', `/imports/${report.id}`);
  expect([await journal(), (await plantsOf(gardener)).length]).toEqual([[], plantings.length]);
});

describe('a workbook', () => {
  test('gives what each cell shows', async () => {
    const cases = [
      ['0000.00', '2020.1', '2020.10'],
      ['"A-"000', '4', 'A-004'],
      ['0%', '0.4', '40%'],
      ['[$€-407]#,##0.00', '1200.5', '€1,200.50'],
      ['h:mm', '0.25', '6:00'],
      ['mmm-yy', '43831', 'January 2020'],
      ['d-mmm', '43832', '2-Jan'],
      ['dd/mm/yy', '43832', '2020-01-02'],
      ['dd/mm/yy hh:mm', '43832.5', '2020-01-02 12:00'],
      ['dd/mm/yy', '2019', '2019'],
      ['dd/mm/yy', '-363', '1899-01-01'],
    ] as const;
    const rows = [
      ['Name', ...cases.map((_, at) => `Field ${at}`)],
      ['Fern', ...cases.map(([, value], at) => `s="${at + 1}"><v>${value}</v>`)],
    ];
    const { plants } = await imported(
      await workbook(
        { Beds: rows },
        cases.map(([format]) => format),
      ),
    );
    expect(Object.values(extrasOf(plants[0]))).toEqual(cases.map(([, , shown]) => shown));
  });

  test('fills merged cells, keeps links, and reports hidden rows, errors and unsaved formulas', async () => {
    const rows = [
      ['Name', 'Location', 'Source'],
      ['Fern', 'Porch', 'Shop'],
      ['Ivy', '', 't="str"><f>HYPERLINK("https://example.org/ivy","Fair")</f><v>Fair</v>'],
      ['Hidden', 't="e"><v>#REF!</v>', '><f>C2</f><v/>'],
    ];
    const file = await workbook({ Beds: rows }, [], '<mergeCell ref="B2:B3"/><hyperlink ref="C2" r:id="link"/>');
    const { plants, problems } = await imported(file);
    expect(column(plants, 'location')).toEqual([{ path: 'Porch' }, { path: 'Porch' }, null]);
    expect(plants[0].source.name).toBe('Shop');
    expect(column(plants.map(extrasOf), 'Source link')).toEqual([
      'https://example.org/shop',
      'https://example.org/ivy',
      undefined,
    ]);
    expect(problems).toEqual(
      expect.arrayContaining([/hidden/, /#REF!/, /no saved result/].map((words) => problem(4, words))),
    );
  });

  test('knows the rows that were imported without their formats and merges', async () => {
    const { gardener } = await imported('Name,Location,Rate\nFern,Porch,0.4\nIvy,,0.5');
    const rows = [
      ['Name', 'Location', 'Rate'],
      ['Fern', 'Porch', 's="1"><v>0.4</v>'],
      ['Ivy', '', 's="1"><v>0.5</v>'],
    ];
    const file = await workbook({ Beds: rows }, ['0%'], '<mergeCell ref="B2:B3"/>');
    expect(await importFile(gardener, file)).toMatchObject({ created: 0, unchanged: 2 });
  });

  test('offers its other sheets, and takes several as one import', async () => {
    const file = await workbook({
      Beds: [
        ['Name', 'Location'],
        ['Fern', 'Wall'],
      ],
      Sums: [['Spent', '12']],
      'Pots, indoors': [['My pots'], ['Room', 'Soil', 'Plant'], ['Hall', 'peat', 'Ivy'], ['Hall', 'peat', '']],
    });
    expect((await preview(file)).problems).toContainEqual(problem(null, /not Sums, Pots, indoors/));
    expect((await preview(file, 'sheets=*')).sheetsRead).toEqual(['Beds', 'Pots, indoors']);
    await expect(preview(file, 'sheets=Beds,Shed')).rejects.toThrow(/no sheet called Shed/);

    const { gardener, plants, problems, id } = await imported(file, 'sheets=Beds,Pots, indoors');
    expect(plants).toMatchObject([{ displayName: 'Fern' }, { displayName: 'Ivy', location: { path: 'Hall' } }]);
    expect(problems).toContainEqual(problem(1004, /no name/));
    expect(await importFile(gardener, file, 'sheet=Pots, indoors')).toMatchObject({ created: 0, unchanged: 1 });
    await gardener.rest('DELETE', `/imports/${id}`);
    expect(await plantsOf(gardener)).toEqual([]);
  });

  test('from LibreOffice is told how to be saved', async () => {
    await expect(preview(await zipped({ 'content.xml': '<a/>' }))).rejects.toThrow(/Save As to save it as \.xlsx/);
  });
});
