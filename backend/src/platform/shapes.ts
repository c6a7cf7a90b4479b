import { type TSchema, Type } from '@sinclair/typebox';
import { Float, ID, Int } from 'type-graphql';
import type { Check } from '../contract/checks';
import { readDay } from '../contract/days';
import { type Message, msg } from '../contract/message';
import { DayScalar, type EnumOf, type TypeThunk } from './graphql';

/** One kind of input value: its GraphQL type, its OpenAPI schema, how it is tidied and what can be wrong with it. */
export interface Shape {
  graphqlType: TypeThunk;
  jsonSchema: () => TSchema;
  clean: (value: unknown) => unknown;
  /** `label` is the field's name in words, for messages that no check words itself. */
  problem: (value: unknown, label: Message) => Message | undefined;
  /** Its values are input objects with rules of their own. */
  nested?: boolean;
}

const asIs = <T>(value: T): T => value;

export function text(check: Check, tidy: (value: string) => string = (value) => value.trim()): Shape {
  return {
    graphqlType: () => String,
    jsonSchema: () => Type.String(),
    clean: (value) => (typeof value === 'string' ? tidy(value) : value),
    problem: (value, label) => (typeof value === 'string' ? check(value) : msg('{label} must be text', { label })),
  };
}

/** Text in which every space counts, such as a password. */
export const exactText = (check: Check): Shape => text(check, asIs);

/** Any text passes: a malformed id is answered like one that does not exist. */
export const id: Shape = { ...text(() => undefined), graphqlType: () => ID };

export const day: Shape = {
  ...text(
    (value) => (readDay(value) ? undefined : msg('Invalid date')),
    (value) => readDay(value) ?? value.trim(),
  ),
  graphqlType: () => DayScalar,
  jsonSchema: () => Type.String({ description: 'A day or an ISO datetime, of which the day is taken as written.' }),
};

export const instant: Shape = {
  graphqlType: () => Date,
  jsonSchema: () => Type.String({ format: 'date-time' }),
  clean: asIs,
  problem: (value) => (value instanceof Date && readDay(value.toJSON() || '') ? undefined : msg('Invalid date')),
};

export const flag: Shape = {
  graphqlType: () => Boolean,
  jsonSchema: () => Type.Boolean(),
  clean: asIs,
  problem: (value, label) => (typeof value === 'boolean' ? undefined : msg('{label} must be true or false', { label })),
};

const isBetween = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && value >= min && value <= max;

export function whole(min: number, max = 2_147_483_647): Shape {
  return {
    graphqlType: () => Int,
    jsonSchema: () => Type.Integer({ minimum: min, maximum: max }),
    clean: asIs,
    problem: (value, label) =>
      Number.isInteger(value) && isBetween(value, min, max)
        ? undefined
        : msg('{label} must be a whole number from {min} to {max}', { label, min, max }),
  };
}

export function decimal(min: number, max: number): Shape {
  return {
    graphqlType: () => Float,
    jsonSchema: () => Type.Number({ minimum: min, maximum: max }),
    clean: asIs,
    problem: (value, label) =>
      isBetween(value, min, max) ? undefined : msg('{label} must be a number from {min} to {max}', { label, min, max }),
  };
}

/** A choice that GraphQL shows as plain text. */
export function choice(values: readonly string[]): Shape {
  return {
    graphqlType: () => String,
    jsonSchema: () => Type.String({ enum: [...values] }),
    clean: asIs,
    problem: (value, label) =>
      values.some((each) => each === value)
        ? undefined
        : msg('{label} must be one of: {choices}', { label, choices: values.join(', ') }),
  };
}

export function oneOf<V extends string>(members: EnumOf<V>): Shape {
  return { ...choice(Object.keys(members)), graphqlType: () => members };
}

export function listOf(item: Shape, most: number): Shape {
  return {
    graphqlType: () => [item.graphqlType()],
    jsonSchema: () => Type.Array(item.jsonSchema(), { maxItems: most }),
    clean: (value) => (Array.isArray(value) && value.length <= most ? value.map(item.clean) : value),
    problem: (value, label) => {
      if (!Array.isArray(value)) return msg('{label} must be a list', { label });
      if (value.length > most) return msg('{label} can hold at most {most} items', { label, most });
      return value.map((each) => item.problem(each, label)).find((problem) => problem !== undefined);
    },
    nested: item.nested,
  };
}

/** A list of names or tags, without blanks or repeats. */
export function setOf(item: Shape, most: number): Shape {
  const list = listOf(item, most);
  return {
    ...list,
    clean: (value) => {
      const items = list.clean(value);
      return Array.isArray(items) ? [...new Set(items)].filter((each) => each !== '') : items;
    },
  };
}
