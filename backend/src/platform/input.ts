import { type TObject, Type } from '@sinclair/typebox';
import { registerDecorator, ValidateNested, validateSync, type ValidationError } from 'class-validator';
import { Field } from 'type-graphql';
import { type Message, msg } from '../contract/message';
import { AppError, type FieldProblem } from './errors';
import type { Shape } from './shapes';

export type InputClass<T extends object = object> = new () => T;

type Presence = 'required' | 'optional' | 'kept';

interface InputField {
  name: string;
  label: Message;
  shape: Shape;
  presence: Presence;
  description: string;
}

const declared = new Map<unknown, InputField[]>();

/**
 * One decorator gives a field its GraphQL type, its class-validator rule and its place in the OpenAPI description.
 * `label` is what a message calls the field, and `description` is for programmers.
 */
function inputField(presence: Presence): (label: Message, shape: Shape, description: string) => PropertyDecorator {
  return (label, shape, description) => (prototype, property) => {
    const field = { name: String(property), label, shape, presence, description };
    const target = prototype.constructor;
    declared.set(target, [...(declared.get(target) ?? []), field]);

    Field(shape.graphqlType, { description, nullable: presence !== 'required' })(prototype, property);
    registerDecorator({
      name: 'shape',
      target,
      propertyName: field.name,
      validator: { validate: (value: unknown) => problemWith(field, value) === undefined },
    });
    if (shape.nested) ValidateNested()(prototype, property);
  };
}

/** Must be given. */
export const Required = inputField('required');
/** May be absent or null. Empty text counts as null. */
export const Optional = inputField('optional');
/** May be absent, which keeps the stored value, but cannot be cleared. */
export const Kept = inputField('kept');

function problemWith({ label, shape, presence }: InputField, value: unknown): Message | undefined {
  if (value != null) return shape.problem(value, label);
  if (presence === 'optional' || (presence === 'kept' && value === undefined)) return undefined;
  // A text field's own check has the wording for a missing value.
  return (
    (shape.graphqlType() === String ? shape.problem('', label) : undefined) ?? msg('{label} is required', { label })
  );
}

/** A class's own fields, then those that it inherits. */
function fieldsOf(type: unknown): InputField[] {
  return type ? [...(declared.get(type) ?? []), ...fieldsOf(Object.getPrototypeOf(type))] : [];
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Copies only declared fields, so `isAdmin` in a body goes nowhere. An absent field stays absent. */
function build<T extends object>(type: InputClass<T>, given: Record<string, unknown>): T {
  const input = new type();
  for (const { name, shape, presence } of fieldsOf(type)) {
    if (given[name] === undefined) continue;
    const value = given[name] === null ? null : shape.clean(given[name]);
    Reflect.set(input, name, value === '' && presence === 'optional' ? null : value);
  }
  return input;
}

/** class-validator can hand back only text, so a field that it faults is asked again for its message. */
function flatten(errors: ValidationError[], prefix = ''): FieldProblem[] {
  return errors.flatMap(({ target, property, value, children = [] }) => {
    const field = fieldsOf(target?.constructor).find(({ name }) => name === property);
    const message = field && problemWith(field, value);
    return message ? [{ path: prefix + property, message }] : flatten(children, `${prefix}${property}.`);
  });
}

/** Tidies and checks what a caller sent, whichever way it came in. */
export function readInput<T extends object>(type: InputClass<T>, given: unknown): T {
  const record = given ?? {};
  if (!isRecord(record)) throw new AppError('BAD_USER_INPUT', msg('The input must be a JSON object'));
  const input = build(type, record);
  const fields = flatten(validateSync(input));
  if (fields[0]) throw new AppError('BAD_USER_INPUT', fields[0].message, { fields });
  return input;
}

/** An input object inside another. */
export function nested(type: InputClass): Shape {
  return {
    graphqlType: () => type,
    jsonSchema: () => jsonSchemaOf(type),
    clean: (value) => (isRecord(value) ? build(type, value) : value),
    problem: (value, label) => (value instanceof type ? undefined : msg('{label} must be an object', { label })),
    nested: true,
  };
}

export function jsonSchemaOf(type: InputClass): TObject {
  const properties = fieldsOf(type).map(({ name, shape, presence, description }) => {
    const value = presence === 'optional' ? Type.Union([shape.jsonSchema(), Type.Null()]) : shape.jsonSchema();
    const described = { ...value, description };
    return [name, presence === 'required' ? described : Type.Optional(described)] as const;
  });
  return Type.Object(Object.fromEntries(properties));
}
