import { inTransaction } from '../src/platform/database/transaction';
import { logCare, scheduleCare } from './support/care';
import { type Gardener, PASSWORD } from './support/client';
import { useServer } from './support/server';
import { joinAs, tokenOf } from './support/sharing';
import { importFile } from './support/transfer';

const server = useServer();
const query = (text: string, values?: unknown[]) => server.ctx.db.query(text, values);

const DERIVED = 'It is worked out from other rows';
const SECRET = 'It holds a way to sign in or to get in';
const PERSONAL = "It is one person's own, and goes with their account";
const BOOKKEEPING = "It is the server's own bookkeeping";

/** A table that is not here needs `CALL record_changes_of('its_name')` in its migration. */
const NOT_RECORDED = {
  account: PERSONAL,
  answered_write: BOOKKEEPING,
  api_token: SECRET,
  award: DERIVED,
  bin_item: BOOKKEEPING,
  bin_link: BOOKKEEPING,
  bin_row: BOOKKEEPING,
  cap: PERSONAL,
  care_client_key: BOOKKEEPING,
  catalogue_entry: BOOKKEEPING,
  change: 'It is the record',
  change_action: 'It is the record',
  checklist_phrase: DERIVED,
  discarded_file: BOOKKEEPING,
  field_value: DERIVED,
  import_run: BOOKKEEPING,
  imported_plant: BOOKKEEPING,
  invite: SECRET,
  linked_identity: SECRET,
  channel: PERSONAL,
  reading: 'A sensor would flood the activity',
  webhook: SECRET,
  webhook_action: BOOKKEEPING,
  webhook_delivery: BOOKKEEPING,
  merged_record: BOOKKEEPING,
  password_reset: SECRET,
  plant_descent: 'It comes and goes with its plant, and never changes',
  plant_view: 'It is a way of looking at plants, which may be personal and may hold a secret link',
  rate_limit: BOOKKEEPING,
  reminders: PERSONAL,
  search_word: DERIVED,
  server_value: SECRET,
  session: SECRET,
  sign_in_link: SECRET,
  sitter_link: SECRET,
  sitter_message: 'Its words never change',
  tally: DERIVED,
  weather_site: 'It says where the garden is, which must go when the weather is turned off',
};

const recordedTables = (): Promise<Array<{ name: string; args: string }>> =>
  query(
    `SELECT tgrelid::regclass::text AS name, encode(tgargs, 'escape') AS args FROM pg_trigger WHERE tgname = 'record_update'`,
  );

test('every table is either recorded, or exempt for a reason', async () => {
  const recorded = (await recordedTables()).map(({ name }) => name);
  const tables = server.ctx.db.dataSource.entityMetadatas.map(({ tableName }) => tableName);
  expect(tables.filter((table) => !recorded.includes(table)).sort()).toEqual(Object.keys(NOT_RECORDED).sort());
});

test('a recorded table leaves out each column that is named like a secret or like derived text', async () => {
  const kept = (await recordedTables()).flatMap(({ name, args }) =>
    server.ctx.db.dataSource
      .getMetadata(name)
      .columns.map(({ databaseName }) => databaseName)
      .filter((column) => /digest|hash|secret|token|password|_keys?$|^search_/.test(column) && !args.includes(column))
      .map((column) => `${name}.${column}`),
  );
  expect(kept).toEqual([]);
});

/** The actions that some work leaves, each with its changes. */
async function recordOf(work: () => Promise<unknown>) {
  const [{ last }] = await query('SELECT coalesce(max(position), 0) AS last FROM change');
  await work();
  return query(
    `SELECT action.collection_id, name, way, actor_name, token_name, json_agg(json_build_object(
        'what', kind || ' ' || table_name, 'id', record_id, 'plant', plant_id, 'before', before, 'after', after) ORDER BY table_name, change.position) AS changes
      FROM change JOIN change_action AS action ON (action.collection_id, action.id) = (change.collection_id, action_id)
      WHERE change.position > $1 GROUP BY action.collection_id, action.id ORDER BY min(change.position)`,
    [last],
  );
}

const kindsOf = (action: { changes: Array<{ what: string }> }) => action.changes.map(({ what }) => what);

let owner: Gardener;
beforeEach(async () => void (owner = await server.gardener()));

test('an edit says who changed which field from what to what, and nothing that is derived', async () => {
  const editor = await server.gardener();
  const collectionId = await joinAs('EDITOR', owner, editor);
  const { id } = await owner.addPlant({ displayName: 'Fig', notes: 'Potted' });
  await scheduleCare(owner, [{ id }]);
  const rename = () =>
    editor.graphql(`mutation { updatePlant(id: "${id}", input: { displayName: "Old fig", notes: null }) { id } }`);

  expect(await recordOf(rename)).toEqual([
    {
      collection_id: collectionId,
      name: 'updatePlant',
      way: 'APP',
      actor_name: editor.user.username,
      token_name: null,
      changes: [
        {
          what: 'UPDATE plant',
          id,
          plant: id,
          before: { display_name: 'Fig', notes: 'Potted' },
          after: { display_name: 'Old fig', notes: null },
        },
      ],
    },
  ]);
  expect(await recordOf(rename)).toEqual([]);
});

test('a token is named, an import is one action, and two mutations of a request are two', async () => {
  const token = await tokenOf(owner);
  const [imported, ...others] = await recordOf(() => importFile(token, 'Name,Location\nFig,Shed\nMint,Shed'));
  expect(others).toEqual([]);
  expect(imported).toMatchObject({ name: 'POST /api/imports', way: 'TOKEN', token_name: 'T' });
  expect(kindsOf(imported)).toEqual(
    ['location', 'plant', 'plant', 'qr_code', 'qr_code'].map((table) => `INSERT ${table}`),
  );

  const both =
    'mutation { createLocation(input: { name: "Porch" }) { id } createPlant(input: { displayName: "Fern" }) { id } }';
  expect(await recordOf(() => owner.graphql(both))).toMatchObject([
    { name: 'createLocation' },
    { name: 'createPlant' },
  ]);
});

test('a deletion records what went with it, and the links that it cleared', async () => {
  const parent = await owner.addPlant({ displayName: 'Fig' });
  const child = await owner.addPlant({ parentId: parent.id });
  await logCare(owner, [parent], { note: 'Very dry' });
  const [action] = await recordOf(() => owner.rest('DELETE', `/plants/${parent.id}`));
  expect(action.changes).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ what: 'DELETE plant', before: expect.objectContaining({ display_name: 'Fig' }) }),
      expect.objectContaining({
        what: 'DELETE journal_entry',
        plant: parent.id,
        before: expect.objectContaining({ note: 'Very dry' }),
      }),
      {
        what: 'UPDATE plant',
        id: child.id,
        plant: child.id,
        before: { parent_id: parent.id },
        after: { parent_id: null },
      },
    ]),
  );
  expect(JSON.stringify(action)).not.toContain('search_text');
});

test("a merge is recorded in each collection that it changes, under the administrator's name", async () => {
  const admin = await server.admin();
  const [from, into] = [await owner.findVariety('peppermint'), await owner.findVariety('spearmint')];
  const { id } = await owner.addPlant({ plantVarietyId: from.id });
  const actions = await recordOf(() =>
    admin.graphql(`mutation { mergeVariety(id: "${from.id}", intoId: "${into.id}") { id } }`),
  );
  expect(actions).toMatchObject([{ actor_name: admin.user.username }, { actor_name: admin.user.username }]);
  expect(actions.flatMap((action: { changes: object[] }) => action.changes)).toEqual(
    expect.arrayContaining([
      {
        what: 'UPDATE plant',
        id,
        plant: id,
        before: { plant_variety_id: from.id },
        after: { plant_variety_id: into.id },
      },
      expect.objectContaining({ what: 'DELETE plant_variety', id: from.id }),
    ]),
  );
});

test('what is rolled back, and the catalogue that the server loads, leave no record', async () => {
  expect(await recordOf(() => importFile(owner, 'Name\nFig', 'dryRun=true'))).toEqual([]);
  const { id } = await owner.addPlant();
  const failing = () =>
    inTransaction(server.ctx, async ({ db }) => {
      await db.query('DELETE FROM plant WHERE id = $1', [id]);
      throw new Error('Too late');
    });
  expect(await recordOf(() => expect(failing()).rejects.toThrow('Too late'))).toEqual([]);
  expect(await query("SELECT * FROM change WHERE kind = 'INSERT' AND table_name IN ('genus', 'badge')")).toEqual([]);
});

test("the record outlasts a member's account, and is erased with the collection", async () => {
  const editor = await server.gardener();
  const collectionId = await joinAs('EDITOR', owner, editor);
  await logCare(editor, [await owner.addPlant()]);
  const deleteAccount = (gardener: Gardener) => gardener.graphql(`mutation { deleteAccount(password: "${PASSWORD}") }`);
  const rowsIn = (table: string) => query(`SELECT * FROM ${table} WHERE collection_id = $1`, [collectionId]);

  await deleteAccount(editor);
  expect(await rowsIn('change_action')).toContainEqual(
    expect.objectContaining({ name: 'logCare', actor_name: editor.user.username }),
  );
  await deleteAccount(owner);
  expect([...(await rowsIn('change')), ...(await rowsIn('change_action'))]).toEqual([]);
});
