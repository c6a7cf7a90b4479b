import {
  getNullableType,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
} from 'graphql';

type Json = ReturnType<typeof JSON.parse>;

export type Scalar = 'text' | 'id' | 'day' | 'instant' | 'integer' | 'number' | 'boolean';

/** What an operation takes, whether the GraphQL schema or the OpenAPI description says so. */
export type Form =
  | { kind: 'object'; fields: Array<{ name: string; required: boolean; form: Form }> }
  | { kind: 'list'; item: Form }
  | { kind: 'choice'; values: string[] }
  | { kind: Scalar };

const GRAPHQL_SCALARS: Record<string, Scalar> = {
  String: 'text',
  ID: 'id',
  Date: 'day',
  DateTime: 'instant',
  Int: 'integer',
  Float: 'number',
  Boolean: 'boolean',
};

export function formOfArguments(fields: ReadonlyArray<GraphQLArgument | GraphQLInputField>): Form {
  return {
    kind: 'object',
    fields: fields.map(({ name, type }) => ({ name, required: isNonNullType(type), form: formOfType(type) })),
  };
}

function formOfType(given: GraphQLInputType): Form {
  const type = getNullableType(given);
  if (isListType(type)) return { kind: 'list', item: formOfType(type.ofType) };
  if (isInputObjectType(type)) return formOfArguments(Object.values(type.getFields()));
  if (isEnumType(type)) return { kind: 'choice', values: type.getValues().map((value) => value.name) };
  const kind = GRAPHQL_SCALARS[String(type)];
  if (!kind) throw new Error(`No values are made for the scalar ${String(type)}`);
  return { kind };
}

function formOfSchema(given: Json, name: string): Form {
  const schema = given.anyOf?.[0] ?? given;
  if (schema.enum) return { kind: 'choice', values: schema.enum };
  if (schema.type === 'array') return { kind: 'list', item: formOfSchema(schema.items, name) };
  if (schema.type === 'object') return formOfProperties(Object.entries(schema.properties), schema.required ?? []);
  if (schema.type !== 'string') return { kind: schema.type };
  if (/^id$|Ids?$|_id$|^qrCode$/.test(name) && name !== 'badgeId') return { kind: 'id' };
  return { kind: /Date$|^from$|^to$/.test(name) ? 'day' : 'text' };
}

function formOfProperties(properties: Array<[string, Json]>, required: string[]): Form {
  return {
    kind: 'object',
    fields: properties.map(([name, schema]) => ({
      name,
      required: required.includes(name),
      form: formOfSchema(schema, name),
    })),
  };
}

/** `{path, query, body}`, each an object. */
export function formOfRoute({ parameters, requestBody }: Json): Form {
  const placed = (place: string) => {
    const found: Json[] = parameters.filter((parameter: Json) => parameter.in === place);
    const properties = found.map(({ name, schema }): [string, Json] => [name, schema]);
    return formOfProperties(properties, place === 'path' ? found.map(({ name }) => name) : []);
  };
  const body = requestBody?.content['application/json']?.schema;
  const parts = { path: placed('path'), query: placed('query'), ...(body && { body: formOfSchema(body, '') }) };
  return {
    kind: 'object',
    fields: Object.entries<Form>(parts).map(([name, form]) => ({ name, required: true, form })),
  };
}
