import { useServer } from './support/server';
import iconv from 'iconv-lite';
import { ghiniTables, hortusFoxTables, inFolder, journalOf, messagesOf, valuesOf } from './support/backups';
import type { Client } from './support/client';
import { plainImage } from './support/photos';
import { exportFile, importFile, plantsOf, zipped } from './support/transfer';

const server = useServer();

const MORE = `id acquiredDate variety { botanicalName } coverPhoto { width } photos { items { width caption } }
  attachments { items { name url } }`;

async function groundOf(client: Client) {
  const ground = await client.graphql(`{
    open: chores { items { title note repeat everyDays dueOn } } done: chores(isFinished: true) { items { title note } }
    notes: locationNotes { items { note location { name } } } photos: locationPhotos { items { width } }
    fields { name kind } locations { total } plants { total } }`);
  return {
    ...ground,
    open: ground.open.items,
    done: ground.done.items,
    notes: ground.notes.items,
    photos: ground.photos.items,
  };
}

describe('HortusFox', () => {
  const logged = (plant: number, day: string, content: string) => ({
    plant,
    content,
    created_at: `2024-${day} 18:00:00`,
  });
  const TABLES = {
    locations: [
      { name: 'Küche', notes: 'Draughty\r\nby the door', icon: 'room_thumb.jpg', active: 1 },
      { name: 'küche', icon: 'fas fa-leaf', active: 0 },
    ],
    locationlog: [
      { location: 1, content: '[System] save_notes: Draughty' },
      { location: 1, content: 'New lamp' },
    ],
    plants: [
      {
        name: 'Snake <i>plant</i> 🌱',
        scientific_name: 'Sansevieria trifasciata',
        location: 1,
        tags: 'easy  tall snake <i>plant</i> 🌱',
        notes: 'R&amp;D\r\nbench',
        photo: 'a_thumb.jpg',
        last_watered: '2024-05-09 00:00:00',
        last_repotted: '2024-03-01 00:00:00',
        date_of_purchase: '2020-01-03 00:00:00',
        health_state: 'root_rot',
        light_level: 'light_level_half_shade',
        lifespan: 'lifespan_perennial',
        hardy: 0,
        humidity: 40,
        cutting_month: 0,
        clone_num: 0,
      },
      {
        id: 5,
        name: 'Pup',
        location: 2,
        photo: 'copy_thumb.jpg',
        clone_num: 1,
        clone_origin: 1,
        history: 1,
        history_date: '2024-08-01 10:00:00',
      },
      { id: 6, name: 'Bob', location: 1, photo: 'b_thumb.gif' },
    ],
    gallery: [
      { plant: 1, thumb: 'lost_thumb.jpg', original: 'lost.jpg', label: 'Lost' },
      { plant: 1, thumb: 'a_thumb.jpg', original: 'a.jpg', label: 'Day one' },
      { plant: 6, thumb: 'https://example.org/b.jpg', original: 'https://example.org/b.jpg', label: 'Linked' },
      { plant: 6, thumb: 'bad_thumb.jpg', original: 'bad.jpg', label: 'Damaged' },
    ],
    plantlog: [
      logged(1, '05-02', '[System] last_watered = 2024-05-01'),
      logged(1, '05-03', '[System] last_watered = #null'),
      logged(1, '05-04', '[System] health_state = pest_infestation'),
      logged(1, '05-05', '[System] location = 2'),
      logged(1, '05-06', '[System] location = 1'),
      logged(1, '05-07', '[System] health_state = root_rot'),
      logged(1, '05-08', '[System] add_gallery_photo: Day one = a.jpg'),
      logged(1, '05-09', '[System] last_watered = 2024-05-09'),
      logged(1, '05-10', 'New leaf'),
      logged(3, '05-10', 'Of a deleted plant'),
    ],
    attrschemata: [{ label: 'Last misted', datatype: 'datetime', active: 1 }],
    plantattrs: [
      { plant: 1, label: 'Price', datatype: 'double', content: '24.5' },
      { plant: 1, label: 'Toxic', datatype: 'bool', content: '0' },
      { plant: 6, label: 'Price', datatype: 'int', content: '3' },
      { plant: 6, label: 'Price', datatype: 'int', content: '4' },
      { plant: 6, label: 'Empty', datatype: 'string', content: null },
    ],
    platts: [
      { plant: 6, label: 'Care sheet', file: 'c.HTML' },
      { plant: 1, label: 'Receipt', file: 'gone.pdf' },
    ],
    tasks: [
      { title: 'Mist', due_date: '2024-06-01 00:00:00', recurring_time: 36, recurring_scope: 'hours', done: 0 },
      { title: 'Service', due_date: '2024-10-15 00:00:00', recurring_time: 8760, recurring_scope: 'years', done: 0 },
      { title: 'Order', description: '<b>Seeds</b>', due_date: null, recurring_time: null, done: 0 },
      { title: 'Stopped', recurring_time: 168, done: 1 },
    ],
    calendar: [
      { name: 'Swap', date_from: '2024-02-13 00:00:00', date_till: '2024-02-14 00:00:00', class_name: 'other' },
      { name: 'Potting', date_from: '2999-03-08 00:00:00', date_till: '2999-03-14 00:00:00' },
    ],
    invgroups: [{ token: 'soil', label: 'Soil & feed' }],
    inventory: [{ name: 'Perlite', group_ident: 'soil', amount: 0 }],
  };

  async function backupFiles() {
    const jpeg = (width: number) => plainImage(width).jpeg().toBuffer();
    return {
      ...hortusFoxTables(TABLES),
      'plants/img/placeholder.jpg': await jpeg(10),
      'plants/img/copy_thumb.jpg': await jpeg(10),
      'plants/img/a_thumb.jpg': await jpeg(20),
      'plants/img/b_thumb.gif': await plainImage(30).gif().toBuffer(),
      'gallery/img/a_thumb.jpg': await jpeg(20),
      'gallery/img/a.jpg': await jpeg(100),
      'gallery/img/bad.jpg': 'Not a picture',
      'locations/img/room_thumb.jpg': await jpeg(50),
      'platts/files/c.HTML': '<p>Rainwater</p>',
    };
  }

  test('a garden arrives whole, and the report says what did not', async () => {
    const owner = await server.gardener();
    const report = await importFile(owner, await zipped(await backupFiles()));
    const [snake, pup, bob] = await plantsOf(owner, MORE);
    expect(snake).toMatchObject({
      displayName: 'Snake <i>plant</i> 🌱',
      variety: { botanicalName: 'Dracaena trifasciata' },
      location: { path: 'Küche' },
      tags: ['easy', 'tall', 'snake <i>plant</i> 🌱'],
      notes: 'R&amp;D\nbench',
      acquiredDate: '2020-01-03',
      coverPhoto: { width: 100 },
      photos: { items: [{ width: 100, caption: 'Day one' }] },
    });
    expect(valuesOf(snake)).toEqual({
      'Botanical name as typed': 'Sansevieria trifasciata',
      'Light level': 'Half shade',
      Humidity: '40',
      Lifespan: 'Perennial',
      Hardy: 'No',
      'Cutting month': 'January',
      Price: '24.5',
      Toxic: 'No',
    });
    expect(await journalOf(owner, snake.id)).toEqual([
      '2024-05-10 | NOTE | New leaf',
      '2024-05-09 | WATER',
      '2024-05-06 | MOVE | küche (2) | Küche',
      '2024-05-05 | MOVE | küche (2)',
      '2024-05-01 | WATER',
      '2024-03-01 | REPOT',
    ]);
    const { problems } = await owner.graphql('{ problems { items { name openedOn closedOn } } }');
    expect(problems.items).toEqual([
      { name: 'Root rot', openedOn: '2024-05-07', closedOn: null },
      { name: 'Pests', openedOn: '2024-05-04', closedOn: '2024-05-07' },
    ]);
    expect(pup).toMatchObject({ parent: { number: snake.number }, status: 'FINISHED', photos: { items: [] } });
    expect(bob).toMatchObject({ photos: { items: [{ width: 30 }] }, extraFields: [{ value: '3' }, { value: '4' }] });
    expect(await journalOf(owner, bob.id)).toEqual(['2024-01-10 | NOTE | Linked\nhttps://example.org/b.jpg']);

    expect(await groundOf(owner)).toMatchObject({
      open: [
        { title: 'Mist', everyDays: 2, dueOn: '2024-06-01' },
        { title: 'Service', repeat: 'YEARLY' },
        { title: 'Potting', note: 'Until 2999-03-14' },
        { title: 'Order', note: '<b>Seeds</b>', dueOn: null },
      ],
      done: [{ title: 'Stopped' }, { title: 'Swap', note: 'Calendar: other' }],
      notes: [
        { note: 'Inventory: Perlite\nAmount: 0\nGroup: Soil & feed', location: null },
        { note: 'New lamp', location: { name: 'Küche' } },
        { note: 'Draughty\nby the door' },
      ],
      photos: [{ width: 50 }],
      fields: expect.arrayContaining([
        { name: 'Price', kind: 'NUMBER' },
        { name: 'Toxic', kind: 'YES_NO' },
        { name: 'Last misted', kind: 'DATE' },
      ]),
    });
    expect(report.arrivals).toEqual({
      program: 'HortusFox',
      photos: 3,
      attachments: 1,
      entries: 8,
      tasks: 6,
      notes: 3,
    });
    for (const words of [
      'lost.jpg',
      'bad.jpg is left out',
      'attachment Receipt',
      'was hidden',
      '36 hours',
      '1 row is left out',
      '3 automatic log rows',
    ])
      expect(messagesOf(report)).toContainEqual(expect.stringContaining(words));
  });

  test('an attachment of any type is only ever a download, and travels in the collection zip', async () => {
    const [owner, other] = [await server.gardener(), await server.gardener()];
    await importFile(owner, await zipped(await backupFiles()));
    expect(await importFile(other, await exportFile(owner, 'collection.zip'))).toMatchObject({ created: 3 });
    const answer = await other.fetch((await plantsOf(other, MORE))[2].attachments.items[0].url);
    expect(await answer.text()).toBe('<p>Rainwater</p>');
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment; filename="Care sheet.html"',
    });
  });

  test('a preview and a second run change nothing, a later backup adds what is new, and Undo takes it all away', async () => {
    const owner = await server.gardener();
    const [files, empty] = [await backupFiles(), await groundOf(owner)];
    const preview = await importFile(owner, await zipped(files), 'dryRun=true');
    expect(preview).toMatchObject({
      id: null,
      created: 3,
      arrivals: { tasks: 6 },
      preview: { 0: { location: 'Küche' } },
    });
    expect(await groundOf(owner)).toEqual(empty);

    const first = await importFile(owner, await zipped(files));
    const imported = await groundOf(owner);
    const again = await importFile(owner, await zipped(inFolder(files)));
    expect(again).toMatchObject({ id: null, created: 0, unchanged: 3, arrivals: null });
    expect(await groundOf(owner)).toEqual(imported);

    const later = await importFile(
      owner,
      await zipped(hortusFoxTables({ tasks: [...TABLES.tasks, { title: 'New' }] })),
    );
    expect(later.arrivals).toMatchObject({ tasks: 1 });
    const { undoForecast } = await owner.graphql(`{ undoForecast(id: "${first.id}") { plants photos others } }`);
    expect(undoForecast).toEqual({ plants: 3, photos: 3, others: 6 + 3 + 2 });
    for (const { id } of [later, first]) await owner.rest('DELETE', `/imports/${id}`);
    expect(await groundOf(owner)).toEqual(empty);
    await importFile(owner, await zipped(files));
    expect(await groundOf(owner)).toEqual(imported);
  });

  test("an old release's plants arrive without locations, and another server's are not taken for them", async () => {
    const owner = await server.gardener();
    const old = {
      id: '1',
      name: 'Bob',
      location: '3',
      perennial: '1',
      annual: '1',
      history: '0',
      clone_num: '2',
      last_watered: '0000-00-00 00:00:00',
    };
    const report = await importFile(owner, await zipped(hortusFoxTables({ plants: [old] })));
    expect(messagesOf(report)).toEqual([
      'Bob is a clone, but the backup does not say of which plant',
      'The location of 1 plant is not in the backup',
    ]);
    await importFile(
      owner,
      await zipped(hortusFoxTables({ plants: [{ name: 'Bob', created_at: '2023-01-01 08:00:00' }] })),
    );
    expect(await plantsOf(owner)).toMatchObject([
      { status: 'GROWING', location: null, extraFields: [{ value: 'Annual' }] },
      {},
    ]);
  });

  test('texts past their limits are kept whole in the journal', async () => {
    const [owner, other] = [await server.gardener(), await server.gardener()];
    const [name, notes] = ['n'.repeat(512), Array.from({ length: 5000 }, (_, at) => at).join(' ')];
    const tables = {
      plants: [{ name, notes, tags: 't'.repeat(60), location: 1 }],
      locations: [{ name, notes }],
      tasks: [{ title: name, description: notes }],
    };
    await importFile(owner, await zipped(hortusFoxTables(tables)));
    const [plant] = await plantsOf(owner, 'id');
    expect(plant).toMatchObject({ displayName: `${name.slice(0, 254)}…`, notes: `${notes.slice(0, 999)}…` });
    const journal = (await journalOf(owner, plant.id)).map((line) => line.replace('2024-01-10 | NOTE | ', ''));
    expect(journal.join('')).toBe('t'.repeat(60) + notes + name);
    // The zip checks every record by the rules of the forms.
    expect(await importFile(other, await exportFile(owner, 'collection.zip'))).toMatchObject({ created: 1 });
  });

  test('a doubtful name is asked about, as in a spreadsheet', async () => {
    const zip = await zipped(hortusFoxTables({ plants: [{ name: 'Brassica Greens' }] }));
    const { names } = await importFile(await server.gardener(), zip, 'dryRun=true');
    const sheet = await importFile(await server.gardener(), 'Name\nBrassica Greens', 'dryRun=true');
    expect(names).toEqual(sheet.names);
    expect(names.doubts).toHaveLength(1);
  });
});

describe('Ghini', () => {
  const tablesOf = (epithet: (old: string) => string) => ({
    family: [{ [epithet('family')]: 'Sapindaceae' }],
    genus: [
      { [epithet('genus')]: 'Acer', family_id: 1 },
      { [epithet('genus')]: 'Magnolia' },
      { [epithet('genus')]: 'Rosa' },
    ],
    species: [
      { [epithet('sp')]: 'palmatum', genus_id: 1, infrasp1: 'Bloodgood', infrasp1_rank: 'cv.', hybrid: 'False' },
      { [epithet('sp')]: 'soulangeana', genus_id: 2, hybrid: 'True' },
    ],
    vernacular_name: [
      { name: 'Red maple', species_id: 1 },
      { name: 'Érable du Japon', language: 'Français', species_id: 1 },
    ],
    default_vernacular_name: [{ species_id: 1, vernacular_name_id: 2 }],
    genus_note: [
      { note: 'Étiquettes à refaire', genus_id: 1 },
      { note: 'Reached by nothing', genus_id: 3 },
    ],
    location: [{ code: 'GH', name: 'Serre tempérée', description: 'Côté nord, près du mur' }, { code: 'NUR' }],
    accession: [
      {
        code: '2019.0001',
        species_id: 1,
        prov_type: 'NotWild',
        date_recvd: '2019-03-28',
        recvd_type: 'GRAF',
        private: 'False',
      },
      { code: '2020.0002', species_id: 2, id_qual: 'cf.', private: 'True' },
      { code: '2021.0003', species_id: 2, quantity_recvd: 50 },
    ],
    source: [{ accession_id: 1, source_detail_id: 1 }],
    source_detail: [{ name: 'Pépinière du château' }],
    collection: [{ source_id: 1, locale: 'Hakone', date: '2018-10-01' }],
    plant: [
      { code: '1', accession_id: 1, location_id: 1, quantity: 2 },
      { code: '2', accession_id: 1, location_id: 2, quantity: 0 },
      { code: '1', accession_id: 2, location_id: 1, quantity: 1, acc_type: 'Seed' },
    ],
    plant_change: [
      {
        plant_id: 1,
        from_location_id: 2,
        to_location_id: 1,
        quantity: 2,
        date: '2020-03-14 09:00:00',
        parent_plant_id: 2,
      },
      { plant_id: 2, from_location_id: 2, quantity: -1, reason: 'WINK', date: '2021-03-01 11:30:00' },
      { plant_id: 2, from_location_id: 2, quantity: -2, reason: 'STOL', date: '2022-03-01 11:30:00', person: 'Zoé' },
    ],
    accession_note: [{ accession_id: 2, date: '2020-11-05', category: 'permit', note: 'On file, "A"' }],
    plant_note: [
      { plant_id: 1, date: '2020-03-15', note: 'Planted.\r\nStaked.' },
      {
        plant_id: 1,
        date: '2020-10-20',
        category: '<picture>',
        note: `maple.jpg|data:image/jpeg;base64,${thumbnail}`,
      },
      { plant_id: 3, category: '<coords>', note: 'lat:1;lon:2' },
    ],
    tag: [{ tag: 'Tour' }],
  });
  let thumbnail = '';
  beforeAll(async () => void (thumbnail = (await plainImage(25).jpeg().toBuffer()).toString('base64')));

  const oldLayout = () => ghiniTables(tablesOf((old) => old));
  function onWindows() {
    const files = Object.entries(
      ghiniTables(
        tablesOf(() => 'epithet'),
        '\r\r\n',
      ),
    );
    return inFolder(Object.fromEntries(files.map(([name, text]) => [name, iconv.encode(text, 'windows-1252')])));
  }

  test.each([
    ['1.0', oldLayout, 'utf-8'],
    ['3.1 on Windows, in a folder', onWindows, 'windows-1252'],
  ])('accessions arrive from %s', async (_, files, encoding) => {
    const owner = await server.gardener();
    const report = await importFile(owner, await zipped(files()));
    expect(report).toMatchObject({ created: 3, encoding });
    const [maple, lost, magnolia] = await plantsOf(owner, MORE);
    expect(maple).toMatchObject({
      number: '2019.0001.1',
      variety: { botanicalName: "Acer palmatum 'Bloodgood'" },
      location: { path: 'Serre tempérée' },
      source: { name: 'Pépinière du château' },
      parent: { number: '2019.0001.2' },
      acquiredDate: '2019-03-28',
      quantity: 2,
      isPublic: true,
      photos: { items: [{ width: 25 }] },
    });
    expect(valuesOf(maple)).toEqual({
      Accession: '2019.0001',
      Provenance: 'Not wild',
      'Received as': 'Graft',
      'Family in Ghini': 'Sapindaceae',
      'Common names': 'Érable du Japon (Français); Red maple',
    });
    expect(await journalOf(owner, maple.id)).toEqual([
      '2020-10-20 | NOTE | Photo: maple.jpg',
      '2020-03-15 | NOTE | Planted.\nStaked.',
      '2020-03-14 | MOVE | NUR | Serre tempérée | 2 plants moved',
      '2018-10-01 | NOTE | Collected\nlocale: Hakone\ndate: 2018-10-01',
    ]);
    expect(lost).toMatchObject({ quantity: 0, status: 'MISSING', location: { path: 'NUR' } });
    expect((await journalOf(owner, lost.id)).slice(0, 2)).toEqual([
      '2022-03-01 | STATUS | GROWING | MISSING | 2 plants fewer\nStolen\nAt NUR\nBy Zoé',
      '2021-03-01 | NOTE | 1 plant fewer\nKilled by winter\nAt NUR',
    ]);
    expect(magnolia).toMatchObject({ displayName: 'Magnolia × soulangeana', status: 'SEED', isPublic: false });
    expect(valuesOf(magnolia)).toMatchObject({ Identification: 'cf.', coords: 'lat:1;lon:2' });
    expect(await journalOf(owner, magnolia.id)).toEqual(['2020-11-05 | NOTE | permit: On file, "A"']);
    expect((await groundOf(owner)).notes).toMatchObject([
      { note: 'Acer\nÉtiquettes à refaire' },
      { note: expect.stringMatching(/^2021.0003 Magnolia × soulangeana has no plants.*Quantity received: 50/s) },
      { note: 'Code: GH\nCôté nord, près du mur' },
    ]);
    expect(messagesOf(report)).toContain('These files of the backup are not read: tag.txt');
    expect(await importFile(owner, await zipped(oldLayout()))).toMatchObject({ id: null, unchanged: 3 });
  });

  test('a backup that is sent twice at once comes in once', async () => {
    const [owner, zip] = [await server.gardener(), await zipped(oldLayout())];
    const reports = await Promise.all([importFile(owner, zip), importFile(owner, zip)]);
    expect(reports.filter(({ id, arrivals }) => id ?? arrivals)).toMatchObject([{ created: 3 }]);
    expect(await groundOf(owner)).toMatchObject({ plants: { total: 3 }, notes: { length: 3 } });
  });

  test('a table whose dates a spreadsheet has rewritten is refused', async () => {
    const zip = await zipped({
      ...oldLayout(),
      ...ghiniTables({ plant_note: [{ plant_id: 1, date: '03/04/2020', note: 'Staked' }] }),
    });
    await expect(importFile(await server.gardener(), zip)).rejects.toThrow(
      '03/04/2020 is not a date such as 2024-03-23 (plant_note.txt, id 1, date)',
    );
  });

  test('notes that would be copied to a great many plants are refused', async () => {
    const plant = Array.from({ length: 300 }, (_, code) => ({ code, accession_id: 1, location_id: 1, quantity: 1 }));
    const accession_note = [{ accession_id: 1, category: '<long>', note: 'x'.repeat(1_000_000) }];
    const zip = await zipped({ ...oldLayout(), ...ghiniTables({ plant, accession_note }) });
    expect(await (await server.gardener()).call('POST', '/imports', zip)).toMatchObject({ status: 413 });
  });
});

test.each([
  [{ 'plants/data.json': '[{"id":1,"name":"Bob"},' }, 'plants/data.json: it is cut short'],
  [{ 'tasks/data.json': '{"id":1}' }, 'tasks/data.json: it is not a list of rows'],
  [{ 'plants/data.json': `[{"id":1,"name":"${'x'.repeat(5_000_000)}"}]` }, 'plants/data.json: a row is too long'],
  [{ 'accession.txt': 'id,code,species_id' }, 'plant.txt: The archive lacks plant.txt'],
  [
    { 'accession.txt': 'id;code', 'plant.txt': '', 'species.txt': '', 'genus.txt': '' },
    'accession.txt: its first row does not name the column id',
  ],
])('a damaged backup is refused, with the cause (%#)', async (files, cause) => {
  const answer = await (await server.gardener()).call('POST', '/imports', await zipped(files));
  expect(answer).toMatchObject({ status: 400, error: `The backup is damaged at ${cause}` });
});
