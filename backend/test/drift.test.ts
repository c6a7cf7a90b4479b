import { useServer } from './support/server';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  buildSchema,
  type GraphQLInputObjectType,
  type GraphQLNamedType,
  getNamedType,
  isEnumType,
  isObjectType,
  isScalarType,
  lexicographicSortSchema,
  printSchema,
} from 'graphql';
import { schema } from '../src/app/schema';
import { PLANT_FIELDS } from '../src/modules/plants/plant-fields';
import { PACKAGE_ROOT } from '../src/platform/package-info';
import { driftOf } from './support/drift';

const server = useServer();
const ownTypes = Object.values(schema.getTypeMap()).filter((type) => !type.name.startsWith('__'));

test('the migrations make exactly the tables that the entities describe', async () => {
  expect(await driftOf(server.ctx)).toEqual([]);
});

test('every entity is listed by its module', () => {
  const source = path.join(PACKAGE_ROOT, 'backend/src');
  const written = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [...readFileSync(path.join(source, file), 'utf8').matchAll(/@Entity\('(\w+)'/g)])
    .map(([, table]) => table);
  expect(server.ctx.db.dataSource.entityMetadatas.map(({ tableName }) => tableName).sort()).toEqual(written.sort());
});

test("a plant's inputs take each of its fields", () => {
  for (const input of ['CreatePlantInput', 'UpdatePlantInput']) {
    const taken = (schema.getType(input) as GraphQLInputObjectType).getFields();
    expect([input, Object.keys(PLANT_FIELDS).filter((field) => !(field in taken))]).toEqual([input, []]);
  }
});

test('schema.graphql is what the resolvers serve', () => {
  const committed = buildSchema(readFileSync(path.join(PACKAGE_ROOT, 'schema.graphql'), 'utf8'));
  expect(printSchema(committed)).toBe(printSchema(lexicographicSortSchema(schema)));
});

test('every type, field and argument is described', () => {
  const bare: string[] = [];
  for (const type of ownTypes) {
    if (!type.description && !['Query', 'Mutation'].includes(type.name)) bare.push(type.name);
    if (isScalarType(type) || isEnumType(type) || !('getFields' in type)) continue;
    for (const field of Object.values(type.getFields())) {
      const parts = [field, ...('args' in field ? field.args : [])];
      bare.push(...parts.filter((part) => !part.description).map((part) => `${type.name}.${field.name} ${part.name}`));
    }
  }
  expect(bare).toEqual([]);
});

test('no field of a shared type leads to a user or their records', () => {
  const reached = new Set<GraphQLNamedType>(
    ['PlantVariety', 'Species', 'Genus', 'Badge'].map((name) => schema.getType(name)!),
  );
  for (const type of reached) {
    if (isObjectType(type)) for (const field of Object.values(type.getFields())) reached.add(getNamedType(field.type));
  }
  const objects = [...reached].filter(isObjectType).map((type) => type.name);
  expect(objects.sort()).toEqual(['Badge', 'BadgeKeyword', 'BadgeRule', 'Genus', 'PlantVariety', 'Species']);
});
