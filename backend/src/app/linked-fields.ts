import { type GraphQLSchema, isObjectType } from 'graphql';
import type { Context } from '../platform/context';
import { loaderById } from '../platform/loaders';

/** Has each field that `LeadsTo` made give the record that was joined, or else load it. */
export function followLinks(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const field of types.flatMap((type) => Object.values(type.getFields()))) {
    const { name, extensions } = field;
    if (!extensions.link) continue;
    const { key, entity } = extensions.link;
    const load = loaderById(entity());
    field.resolve = (record: Record<string, unknown>, _args, ctx: Context): unknown =>
      record[name] === undefined ? load(ctx, record[key] as string | null) : record[name];
  }
  return schema;
}
