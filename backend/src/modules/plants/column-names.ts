import { fieldColumn, isBuiltIn, PLANT_COLUMNS } from '../../contract/columns';
import type { FieldFormat } from '../../contract/fields';
import type { Message } from '../../contract/message';
import type { Context } from '../../platform/context';
import { fieldsOf } from '../fields/field-store';

export interface NamedColumn {
  key: string;
  /** A field's name, or a message for one that is built in. */
  label: Message | string;
  format: FieldFormat;
}

/** Leaves out what names no column, such as a field that has been deleted. */
export async function describeColumns(
  ctx: Context,
  collectionId: string,
  keys: readonly string[],
): Promise<NamedColumn[]> {
  const fields = new Map((await fieldsOf(ctx, collectionId)).map((field) => [fieldColumn(field.id), field]));
  return keys.flatMap((key): NamedColumn[] => {
    if (isBuiltIn(key)) return [{ key, label: PLANT_COLUMNS[key].label, format: PLANT_COLUMNS[key] }];
    const field = fields.get(key);
    return field ? [{ key, label: field.name, format: field }] : [];
  });
}
