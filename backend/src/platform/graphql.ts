import { GraphQLError, GraphQLScalarType } from 'graphql';
import { Arg, Field, ID, registerEnumType } from 'type-graphql';

export type TypeThunk = Parameters<typeof Arg>[1] & (() => unknown);

function dayText(value: unknown): string {
  if (typeof value === 'string') return value;
  throw new GraphQLError('A Date is text such as "2024-03-23"', { extensions: { code: 'BAD_USER_INPUT' } });
}

/** Passes text through; the input's own check then says which field holds a day that does not exist. */
export const DayScalar = new GraphQLScalarType({
  name: 'Date',
  description:
    'A calendar day such as `2024-03-23`, the same in every time zone. Of an ISO datetime, the day as written.',
  serialize: dayText,
  parseValue: dayText,
});

export const WordingScalar = new GraphQLScalarType({
  name: 'Wording',
  description: 'A message as `{id, values}`. The id is its English in ICU syntax, and a value may be another of these.',
});

export type EnumOf<V extends string> = { readonly [Value in V]: Value };

/** A GraphQL enum whose values are their own names, in the API, in TypeScript and in the database. */
export function enumOf<V extends string>(name: string, description: string, values: readonly V[]): EnumOf<V> {
  const members = Object.fromEntries(values.map((value) => [value, value])) as EnumOf<V>;
  registerEnumType(members, { name, description });
  return members;
}

/** A field that always has a value. */
export const Shown = (type: TypeThunk, description: string): PropertyDecorator & MethodDecorator =>
  Field(type, { description, simple: true });

/** A field that may be null. */
export const ShownIfSet = (type: TypeThunk, description: string): PropertyDecorator & MethodDecorator =>
  Field(type, { description, nullable: true, simple: true });

export const IdArg = (description: string, name = 'id'): ParameterDecorator =>
  Arg(name, () => ID, { description }) as ParameterDecorator;

export const InputArg = (type: TypeThunk): ParameterDecorator =>
  Arg('input', type, { description: 'The details.' }) as ParameterDecorator;

export const OptionalArg = (name: string, type: TypeThunk, description: string): ParameterDecorator =>
  Arg(name, type, { description, nullable: true }) as ParameterDecorator;

export const CollectionArg = (): ParameterDecorator =>
  OptionalArg('collectionId', () => ID, 'The collection to act on, if not your own.');
