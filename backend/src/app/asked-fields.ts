// Tells each query's operation which columns and to-one relations the query needs, so that one statement reads them.
import {
  type FieldNode,
  getNamedType,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isObjectType,
  Kind,
} from 'graphql';
import { getMetadataStorage } from 'type-graphql';
import { groupBy } from '../contract/groups';
import type { Context } from '../platform/context';
import type { EntityOf, Linked, Selection } from '../platform/database/selection';

type Field = ReturnType<GraphQLObjectType['getFields']>[string];
type Fragments = GraphQLResolveInfo['fragments'];

/** Links further down than this are left to loaders, so that no query makes a statement of a hundred joins. */
const DEEPEST_JOIN = 4;

/** The fields that are selected under some nodes, by name. It reads `@skip` as false, which only reads a little more. */
function fieldsUnder(nodes: readonly FieldNode[], fragments: Fragments): Map<string, FieldNode[]> {
  const fields: FieldNode[] = [];
  // A set that grows as it is gone through, so that each fragment is visited once.
  const sets = new Set(nodes.map((node) => node.selectionSet));
  for (const set of sets) {
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.INLINE_FRAGMENT) sets.add(selection.selectionSet);
      else if (selection.kind === Kind.FRAGMENT_SPREAD) sets.add(fragments[selection.name.value]?.selectionSet);
      else fields.push(selection);
    }
  }
  return groupBy(fields, ({ name }) => name.value);
}

const classOf = ({ name }: GraphQLObjectType): EntityOf<object> | undefined =>
  getMetadataStorage().objectTypes.find((type) => type.name === name)?.target as EntityOf<object> | undefined;

/** A resolver says what it reads by taking `@Root('name')`. One that takes the whole record gets all of it. */
function propertiesReadBy(entity: EntityOf<object>, field: Field): string[] | 'all' {
  if (field.extensions.link) return [field.extensions.link.key];
  if (!field.resolve) return [field.name];
  const resolver = getMetadataStorage().fieldResolvers.find(
    ({ kind, schemaName, getObjectType }) =>
      kind === 'external' && schemaName === field.name && getObjectType?.() === entity,
  );
  const roots = resolver?.params?.flatMap((param) => (param.kind === 'root' ? [param.propertyName] : []));
  return roots?.every((name) => name !== undefined) ? roots : 'all';
}

/** What each field reads, noted before any other step gives it a resolver. */
type Needs = ReadonlyMap<Field, string[] | 'all'>;

function needsOf(schema: GraphQLSchema): Needs {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  return new Map(
    types.flatMap((type) => {
      const entity = classOf(type);
      return entity ? Object.values(type.getFields()).map((field) => [field, propertiesReadBy(entity, field)]) : [];
    }),
  );
}

interface Asking {
  entity: EntityOf<object>;
  type: GraphQLObjectType;
  nodes: readonly FieldNode[];
}

function selectionOf({ entity, type, nodes }: Asking, fragments: Fragments, needs: Needs, depth = 0): Selection {
  const properties = new Set<string>();
  const links = new Map<string, Linked>();
  let isWhole = false;
  for (const [name, asking] of fieldsUnder(nodes, fragments)) {
    const field = type.getFields()[name];
    if (!field) continue;
    const { link } = field.extensions;
    const target = getNamedType(field.type);
    if (link && depth < DEEPEST_JOIN && isObjectType(target)) {
      const linked = { entity: link.entity(), type: target, nodes: asking };
      links.set(name, { ...selectionOf(linked, fragments, needs, depth + 1), key: link.key });
      continue;
    }
    const read = needs.get(field) ?? 'all';
    if (read === 'all') isWhole = true;
    else for (const property of read) properties.add(property);
  }
  return { entity, properties: isWhole ? 'all' : properties, links };
}

export function passOnSelections(schema: GraphQLSchema): GraphQLSchema {
  const needs = needsOf(schema);
  // A compiled query passes the same nodes each time.
  const known = new WeakMap<readonly FieldNode[], Selection>();

  for (const field of Object.values(schema.getQueryType()?.getFields() ?? {})) {
    const answer = getNamedType(field.type);
    const items = isObjectType(answer) ? answer.getFields().items : undefined;
    const type = getNamedType(items?.type ?? answer);
    const entity = isObjectType(type) && classOf(type);
    const { resolve } = field;
    if (!entity || !resolve) continue;

    field.resolve = (source, args, ctx: Context, info): unknown => {
      const { fieldNodes, fragments } = info;
      let asked = known.get(fieldNodes);
      if (!asked) {
        const nodes = items ? (fieldsUnder(fieldNodes, fragments).get('items') ?? []) : fieldNodes;
        known.set(fieldNodes, (asked = selectionOf({ entity, type, nodes }, fragments, needs)));
      }
      return resolve(source, args, { ...ctx, asked }, info);
    };
  }
  return schema;
}
