import { randomUUID } from 'node:crypto';
import { checks } from '../../contract/checks';
import { fieldColumn } from '../../contract/columns';
import { fits, isAmount, usualUnit, valueNamed, withFieldValue } from '../../contract/fields';
import { MAX_COUNT, MAX_LENGTH } from '../../contract/limits';
import { msg } from '../../contract/message';
import { starterFields, type StarterSet } from '../../contract/starter-fields';
import type { AccountContext, Context } from '../../platform/context';
import { count, execute, rows, sql } from '../../platform/database/sql';
import { AppError, invalid } from '../../platform/errors';
import { sayTo } from '../../platform/language';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { addFields, fieldsOf, ownedFields, valuesOf } from '../fields/field-store';
import { Field } from '../fields/field.entity';
import { changePlantsWith, readAgain, renameInBin, valuesInBatches, without } from './field-values';
import { CreateFieldInput, FieldOrderInput, UpdateFieldInput } from './field.inputs';
import type { FieldPreview } from './field.types';

export const CHANGING = { access: 'account', writes: true, failure: msg('Failed to change the field') } as const;

export const listFields = operation(
  { access: 'VIEWER', failure: msg('Failed to load the fields') },
  (ctx): Promise<Field[]> => fieldsOf(ctx, ctx.collectionId),
);

function nameTaken(name: string): AppError {
  const message = msg('There is already a field called {name}', { name });
  return new AppError('CONFLICT', message, { fields: [{ path: 'name', message }] });
}

export const createField = operation(
  { ...CHANGING, access: 'EDITOR', input: CreateFieldInput },
  async (ctx, input: CreateFieldInput): Promise<Field> => {
    const id = randomUUID();
    await addFields(ctx, ctx.collectionId, [{ ...input, id }]);
    const field = await ctx.db.findOneBy(Field, { id });
    if (!field) throw nameTaken(input.name);
    return field;
  },
);

/** A field that becomes an amount gets the unit in use, and a choice the values in use, unless it is given its own. */
async function changed(ctx: Context, field: Field, changes: UpdateFieldInput): Promise<Field> {
  const next = { ...field, ...changes };
  if (isAmount(next.kind) && next.kind !== field.kind && !next.unit) {
    const some = await rows<{ text: string }>(
      ctx,
      sql`SELECT left(text, 100) AS text ${valuesOf(field.id)} LIMIT 1000`,
    );
    next.unit =
      usualUnit(
        next.kind,
        some.map(({ text }) => text),
      ) ?? null;
  }
  if (next.kind !== 'CHOICE' || next.choices.length > 0) return next;
  const found = await rows<{ text: string }>(
    ctx,
    sql`SELECT * FROM (SELECT min(trim(text)) AS text ${valuesOf(field.id)} AND length(text) <= ${MAX_LENGTH.fieldChoice}
          GROUP BY lower(trim(text)) ORDER BY count(*) DESC LIMIT ${MAX_COUNT.fieldChoices}) AS usual ORDER BY text`,
  );
  return { ...next, choices: found.map(({ text }) => text) };
}

const MOST_EXAMPLES = 20;

export const previewField = operation(
  { access: 'account', input: UpdateFieldInput, failure: CHANGING.failure },
  async (ctx, id: string, changes: UpdateFieldInput): Promise<FieldPreview> => {
    const field = await changed(ctx, await ownedFields.one(ctx, id, 'VIEWER'), changes);
    const preview = { fitting: 0, misfits: 0 };
    const examples = new Set<string>();
    for await (const values of valuesInBatches(ctx, field)) {
      const odd = values.filter(({ text }) => !fits(field, text));
      preview.fitting += values.length - odd.length;
      preview.misfits += odd.length;
      for (const { text } of odd) if (examples.size < MOST_EXAMPLES) examples.add([...text].slice(0, 100).join(''));
    }
    return { ...preview, examples: [...examples] };
  },
);

export const updateField = operation(
  { ...CHANGING, input: UpdateFieldInput },
  async (ctx, id: string, changes: UpdateFieldInput): Promise<Field> => {
    const was = await ownedFields.one(ctx, id, 'EDITOR');
    const field = await changed(ctx, was, changes);
    const { collectionId, name } = field;
    const isRenamed = name !== was.name;
    if (isRenamed && (await ctx.db.existsBy(Field, { collectionId, name }))) throw nameTaken(name);
    await ctx.db.update(Field, field.id, field);
    if (isRenamed) {
      await renameInBin(ctx, was, name);
      await changePlantsWith(ctx, was, (plant) => {
        plant.extraFields = plant.extraFields.map((each) => (each.name === was.name ? { ...each, name } : each));
      });
    } else if ((['kind', 'unit', 'decimalMark', 'dateOrder'] as const).some((key) => field[key] !== was[key])) {
      await readAgain(ctx, field);
    }
    return field;
  },
);

/** Any that are not named keep their order, after these. */
export const orderFields = operation(
  { ...CHANGING, access: 'EDITOR', input: FieldOrderInput },
  async (ctx, { ids }: FieldOrderInput): Promise<Field[]> => {
    await execute(
      ctx,
      sql`UPDATE field SET position = nth FROM (
            SELECT id, row_number() OVER (ORDER BY array_position(${ids}::text[], id::text), position, name) AS nth
            FROM field WHERE collection_id = ${ctx.collectionId}) AS placed
          WHERE field.id = placed.id AND position <> nth`,
    );
    return fieldsOf(ctx, ctx.collectionId);
  },
);

async function lockBoth(ctx: AccountContext, id: string, intoId: string): Promise<[Field, Field]> {
  const [from, into] = await ownedFields.all(ctx, [id, intoId], 'EDITOR');
  if (from && into?.collectionId === from.collectionId) return [from, into];
  throw invalid('intoId', msg('Choose a different one to merge into'));
}

/** A merge must not show visitors what a plant cost. */
async function refuseToPublish(ctx: Context, from: Field, into: Field): Promise<void> {
  const lists = sql`FROM plant_view WHERE collection_id = ${from.collectionId} AND token IS NOT NULL
    AND ${fieldColumn(into.id)} = ANY(public_columns) AND ${fieldColumn(from.id)} <> ALL(public_columns)`;
  if (from.isPublic || !(into.isPublic || (await count(ctx, lists)) > 0)) return;
  const names = { from: from.name, into: into.name };
  throw invalid(
    'intoId',
    msg('Visitors see {into}, but {from} is private. Make it public first, if you mean to', names),
  );
}

/** A plant that has both keeps both, side by side in the one field. */
export const mergeField = operation(CHANGING, async (ctx, id: string, intoId: string): Promise<Field> => {
  const [from, into] = await lockBoth(ctx, id, intoId);
  await refuseToPublish(ctx, from, into);
  await renameInBin(ctx, from, into.name);
  await changePlantsWith(ctx, from, (plant) => {
    const given = plant.extraFields.filter(({ name }) => name === from.name).map(({ value }) => value.trim());
    const kept = valueNamed(plant.extraFields, into.name)?.trim();
    const text = [...new Set([kept, ...given])].filter(Boolean).join('; ');
    if (checks.extraFieldValue(text)) {
      throw invalid('intoId', msg('The two values of {name} are too long to be joined', { name: plant.displayName }));
    }
    plant.extraFields = withFieldValue(without(plant.extraFields, from.name), into.name, text);
  });
  await moveToBin(ctx, Field, [from.id]);
  return into;
});

/** Its values leave the plants. Restoring it from the bin gives them back. */
export const deleteField = operation(CHANGING, async (ctx, id: string): Promise<string> => {
  const field = await ownedFields.one(ctx, id, 'EDITOR');
  await changePlantsWith(ctx, field, (plant) => {
    plant.extraFields = without(plant.extraFields, field.name);
  });
  await moveToBin(ctx, Field, [field.id]);
  return field.id;
});

/** A field that the collection has already stays as it is. Prices take the currency that it uses. */
export const addStarterFields = operation(
  { ...CHANGING, access: 'EDITOR' },
  async (ctx, set: StarterSet): Promise<Field[]> => {
    const currency = (await fieldsOf(ctx, ctx.collectionId)).find(({ kind, unit }) => kind === 'MONEY' && unit)?.unit;
    const say = sayTo(ctx);
    const drafts = starterFields(set).map(({ name, choices = [], ...rest }) => ({
      ...rest,
      ...(rest.kind === 'MONEY' && { unit: currency }),
      name: say(name),
      choices: choices.map((choice) => say(choice)),
    }));
    await addFields(ctx, ctx.collectionId, drafts);
    return fieldsOf(ctx, ctx.collectionId);
  },
);
