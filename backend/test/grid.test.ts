import { Client, type Gardener } from './support/client';
import { useServer } from './support/server';
import { joinAs, tokenOf } from './support/sharing';
import { exportFile } from './support/transfer';

const server = useServer();

const made = async (as: Client, call: string, fields = '{ id }') =>
  (await as.graphql(`mutation { made: ${call} ${fields} }`)).made;
const addField = async (as: Client, name: string, kind: string) =>
  `field:${(await made(as, `createField(input: { name: "${name}", kind: ${kind} })`)).id}`;
const OUTCOME = '{ before beforeLinkId value isConflict problem { message } }';
const edit = async (as: Client, edits: object[]) =>
  (
    await as.graphql(`mutation ($input: EditCellsInput!) { editCells(input: $input) { cells ${OUTCOME} } }`, {
      input: { edits },
    })
  ).editCells.cells;
const cellsOf = async (as: Client, id: string, columns: string[]) =>
  (await as.graphql(`{ plant(id: "${id}") { cells(columns: ${JSON.stringify(columns)}) } }`)).plant.cells;

describe('cells', () => {
  test('take what a person would type, and what they held takes each edit back', async () => {
    const gardener = await server.gardener();
    const price = await addField(gardener, 'Price', 'MONEY');
    const twins = [await gardener.addSource({ name: 'Market' }), await gardener.addSource({ name: 'Market' })];
    await gardener.addSource({ name: 'Hill Nursery' });
    const house = await made(gardener, 'createLocation(input: { name: "House" })');
    await made(gardener, `createLocation(input: { name: "Hall", parentId: "${house.id}" })`);
    const { id: plantId } = await gardener.addPlant({
      sourceId: twins[1].id,
      plantedDate: '2020-02-03',
      tags: ['red, dark'],
    });
    const typed: Record<string, [text: string, stored: string]> = {
      name: [' Fig ', 'Fig'],
      number: ['F-1', 'F-1'],
      variety: ['ficus carica', 'Ficus carica'],
      status: ['Given away', 'GIVEN_AWAY'],
      quantity: ['12', '12'],
      location: ['hall', 'House › Hall'],
      source: ['hill nursery', 'Hill Nursery'],
      planted: ['March 2021', '2021-03'],
      acquired: ['2019?', '2019?'],
      tags: ['a; b', 'a, b'],
      notes: ['Two\nlines', 'Two\nlines'],
      publicNote: ['Hello', 'Hello'],
      [price]: ['9,50 €', '9,50 €'],
    };
    const columns = Object.keys(typed);
    const original = await cellsOf(gardener, plantId, columns);

    const outcomes = await edit(
      gardener,
      columns.map((column) => ({ plantId, column, text: typed[column]![0] })),
    );
    expect(await cellsOf(gardener, plantId, columns)).toEqual(Object.values(typed).map(([, stored]) => stored));

    await edit(
      gardener,
      columns.map((column, at) => ({
        plantId,
        column,
        text: outcomes[at].before,
        linkId: outcomes[at].beforeLinkId,
        seen: outcomes[at].value,
      })),
    );
    expect(await cellsOf(gardener, plantId, columns)).toEqual(original);
    expect(await gardener.rest('GET', `/plants/${plantId}`)).toMatchObject({
      sourceId: twins[1].id,
      tags: ['red, dark'],
    });
  });

  test('are refused one by one, with the reason, and the rest are saved', async () => {
    const [gardener, stranger] = [await server.gardener(), await server.gardener()];
    const { id: plantId } = await gardener.addPlant();
    const [theirs, theirSource] = [await stranger.addPlant(), await stranger.addSource()];
    for (const name of ['Market', 'market']) await gardener.addSource({ name });
    const refused: Array<[object, string]> = [
      [{ column: 'name', text: '' }, 'Display name is required'],
      [{ column: 'quantity', text: 'many' }, 'Not a whole number up to 1,000,000'],
      [{ column: 'planted', text: '2199' }, 'This date is in the future'],
      [{ column: 'location', text: 'Moon' }, 'There is no location called Moon. Add it under Locations first'],
      [{ column: 'source', text: 'Market' }, 'Market could mean more than one. Choose from the list as you type'],
      [{ column: 'source', text: 'Theirs', linkId: theirSource.id }, 'Plant source not found'],
      [{ column: 'genus', text: 'Ficus' }, 'This column cannot be edited'],
      [{ column: await addField(stranger, 'Theirs', 'TEXT'), text: 'a' }, 'Field not found'],
      [{ column: 'notes', text: 'a', plantId: theirs.id }, 'Plant not found'],
    ];
    const outcomes = await edit(gardener, [
      ...refused.map(([given]) => ({ plantId, ...given })),
      { plantId, column: 'notes', text: 'Kept' },
    ]);
    expect(outcomes.map(({ problem }: { problem?: Error }) => problem?.message)).toEqual([
      ...refused.map(([, why]) => why),
      undefined,
    ]);
    expect(await cellsOf(gardener, plantId, ['name', 'notes'])).toEqual(['A plant', 'Kept']);
  });

  test('that someone has changed are not overwritten, though the rest of the row is', async () => {
    const gardener = await server.gardener();
    const { id: plantId } = await gardener.addPlant();
    await gardener.rest('PUT', `/plants/${plantId}`, { notes: 'Theirs', quantity: 5 });
    expect(
      await edit(gardener, [
        { plantId, column: 'notes', text: 'Mine', seen: '' },
        { plantId, column: 'quantity', text: '5', seen: '1' },
        { plantId, column: 'name', text: 'Fig', seen: 'A plant' },
      ]),
    ).toMatchObject([
      { isConflict: true, value: 'Theirs' },
      { problem: null, value: '5' },
      { problem: null, value: 'Fig' },
    ]);
  });

  test('can be previewed, which changes nothing', async () => {
    const gardener = await server.gardener();
    const { id } = await gardener.addPlant();
    const edits = `[{ plantId: "${id}", column: "planted", text: "03/04/2021" }]`;
    const { cellPreview } = await gardener.graphql(
      `{ cellPreview(input: { edits: ${edits}, dateOrder: dmy }) { value } }`,
    );
    expect(cellPreview).toEqual([{ value: '2021-04-03' }]);
    expect(await cellsOf(gardener, id, ['planted'])).toEqual([null]);
  });
});

test('a bulk edit sets and clears fields, and keeps those that it does not name', async () => {
  const gardener = await server.gardener();
  const extraFields = ['Pot', 'Medium', 'Award'].map((name) => ({ name, value: 'old' }));
  const { id } = await gardener.addPlant({ extraFields, plantedDate: '2020-01-02', notes: 'Old' });
  const variety = await gardener.findVariety('tomato');
  const changes = `plantVarietyId: "${variety.id}", plantedAbout: "2019", notes: null, fieldValues: [{ name: "Medium", value: "bark" }, { name: "Award" }]`;
  expect(
    await made(
      gardener,
      `updatePlants(ids: ["${id}"], input: { ${changes} })`,
      '{ plantVarietyId plantedDate plantedAbout notes extraFields { name value } }',
    ),
  ).toEqual([
    {
      plantVarietyId: variety.id,
      plantedDate: null,
      plantedAbout: '2019',
      notes: null,
      extraFields: [extraFields[0], { name: 'Medium', value: 'bark' }],
    },
  ]);
});

describe('views', () => {
  async function shop() {
    const owner = await server.gardener();
    const [price, paid, sale] = [
      await addField(owner, 'Price', 'MONEY'),
      await addField(owner, 'Paid', 'MONEY'),
      await addField(owner, 'For sale', 'YES_NO'),
    ];
    const add = (displayName: string, values: string[], more = {}) =>
      owner.addPlant({
        displayName,
        extraFields: ['Price', 'Paid', 'For sale'].map((name, at) => ({ name, value: values[at] })),
        ...more,
      });
    await add('Beech', ['20', '771', 'yes']);
    await add('Ash <b>', ['9,50', '772', 'x']);
    await add('Kept', ['5', '773', 'no']);
    await add('Hidden', ['5', '774', 'yes'], { isPublic: false });
    await add('Sold', ['5', '775', 'yes'], { status: 'GIVEN_AWAY' });
    return { owner, price, paid, sale, address: `where=${sale}~is~yes&sort=${paid}&columns=name,${price},${paid}` };
  }
  const save = (as: Client, address: string, more = '', within = '') =>
    made(as, `createView(input: { name: "For sale", address: "${address}" ${more} } ${within})`);
  const publish = async (as: Client, id: string, columns: string[]) =>
    new URL(
      (await made(as, `publishView(id: "${id}", input: { columns: ${JSON.stringify(columns)} })`, '{ publicUrl }'))
        .publicUrl,
    ).pathname;
  const visit = (as: Gardener, path: string) =>
    new Client(as.origin).fetch(path, { headers: { 'Accept-Language': 'en-GB' } });

  test("are one member's or the collection's, and only an editor changes those", async () => {
    const [owner, viewer] = [await server.gardener(), await server.gardener()];
    const within = `collectionId: "${await joinAs('VIEWER', owner, viewer)}"`;
    const [own, shared] = [await save(viewer, 'q=fig', '', within), await save(owner, 'q=ash', 'isShared: true')];
    await publish(owner, shared.id, ['name']);
    const seenBy = async (as: Client) => (await as.graphql(`{ views(${within}) { address publicUrl } }`)).views;
    expect(await seenBy(owner)).toEqual([{ address: 'q=ash', publicUrl: expect.stringMatching(/\/list\/[\w-]{43}$/) }]);
    expect(await seenBy(viewer)).toEqual(
      expect.arrayContaining(['q=fig', 'q=ash'].map((address) => ({ address, publicUrl: null }))),
    );

    expect(await owner.ask(`mutation { deleteView(id: "${own.id}") }`)).toMatchObject({ code: 'NOT_FOUND' });
    for (const call of [
      `updateView(id: "${own.id}", input: { isShared: true })`,
      `publishView(id: "${own.id}", input: { columns: ["name"] })`,
    ])
      await expect(made(viewer, call)).rejects.toThrow('FORBIDDEN');
    await expect(made(await tokenOf(owner), `updateView(id: "${shared.id}", input: { address: "" })`)).rejects.toThrow(
      'FORBIDDEN',
    );
    await expect(save(owner, '', 'isShared: true')).rejects.toThrow('There is already a view called For sale');
  });

  test('a published one gives its chosen columns alone, and not the order of another', async () => {
    const { owner, price, address } = await shop();
    const path = await publish(owner, (await save(owner, address)).id, ['name', price]);
    const page = await (await visit(owner, `${path}?sort=number&columns=notes`)).text();
    expect([...page.matchAll(/<t[hd] [^>]*>\s*(.*?)\s*<\/t[hd]>/gs)].map(([, text]) => text)).toEqual([
      'Name',
      'Price',
      'Ash &#60;b&#62;',
      '9.50',
      'Beech',
      '20.00',
    ]);
  });

  test('a link ends when it is withdrawn, the collection turns private, its field goes or its maker is demoted', async () => {
    const { owner, sale, address } = await shop();
    const editor = await server.gardener();
    await joinAs('EDITOR', owner, editor);
    const { id } = await save(owner, address, 'isShared: true');
    const endings = [
      [owner, `unpublishView(id: "${id}") { id }`],
      [editor, `setMemberRole(userId: "${editor.user.id}", role: VIEWER) { id }`],
      [owner, 'updateCollection(input: { isPrivate: true }) { id }'],
      [owner, `deleteField(id: "${sale.slice(6)}")`],
    ] as const;
    for (const [publisher, ending] of endings) {
      await made(owner, 'updateCollection(input: { isPrivate: false })');
      const path = await publish(publisher, id, ['name']);
      expect((await visit(owner, path)).status).toBe(200);
      await made(owner, ending, '');
      expect([ending, (await visit(owner, path)).status]).toEqual([ending, 404]);
    }
  });

  test('an export takes the view, and its columns if asked', async () => {
    const { owner, price, address } = await shop();
    const csv = await exportFile(owner, `plants.csv?view=${encodeURIComponent(address)}&columns=name,${price},status`);
    expect(String(csv).trim().split('\r\n')).toEqual([
      'Name,Price,Status',
      'Beech,20,Growing',
      'Ash <b>,9.5,Growing',
      'Hidden,5,Growing',
    ]);
  });
});

test('a private field is not merged into one that a published list shows', async () => {
  const owner = await server.gardener();
  const made = async (call: string, fields = '{ id }') =>
    (await owner.graphql(`mutation { it: ${call} ${fields} }`)).it;
  const paid = await made('createField(input: { name: "Paid", kind: MONEY })');
  const price = await made('createField(input: { name: "Price", kind: MONEY })');
  const view = await made('createView(input: { name: "Sale", address: "", isShared: true })');
  await made(`publishView(id: "${view.id}", input: { columns: ["name", "field:${price.id}"] })`);
  const merge = () => made(`mergeField(id: "${paid.id}", intoId: "${price.id}")`);
  await expect(merge()).rejects.toThrow('Visitors see Price, but Paid is private');
  await made(`unpublishView(id: "${view.id}")`);
  expect(await merge()).toEqual(price);
});
