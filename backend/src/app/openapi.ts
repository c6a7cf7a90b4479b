import { type TSchema, Type } from '@sinclair/typebox';
import { STATUS_OF } from '../platform/errors';
import { Exactly, type QueryKind, type Route } from '../platform/http/route';
import { jsonSchemaOf } from '../platform/input';
import { VERSION } from '../platform/package-info';

const Values = Type.Optional(
  Type.Object({}, { description: 'What fills the placeholders: text, numbers, or messages as `{id, values}`.' }),
);

const Failure = Exactly({
  success: Type.Literal(false),
  error: Type.String({ description: 'A message that is fit to show.' }),
  details: Type.Union([
    Type.Array(Exactly({ path: Type.String(), message: Type.String() })),
    Exactly({
      requestId: Type.String(),
      reason: Type.Optional(Type.String({ description: 'What is away or full, if that is known.' })),
    }),
    Type.Null(),
  ]),
  code: Type.String({ enum: Object.keys(STATUS_OF) }),
  id: Type.Optional(Type.String({ description: 'What names `error` in a catalogue of translations.' })),
  values: Values,
  reasonId: Type.Optional(Type.String({ description: 'The id of `details.reason`.' })),
  fieldMessages: Type.Optional(
    Type.Array(Exactly({ path: Type.String(), id: Type.String(), values: Values }), {
      description: 'The ids and values of the messages in `details`.',
    }),
  ),
});

const QUERY_SCHEMAS: Record<QueryKind, TSchema> = {
  string: Type.String(),
  integer: Type.Integer(),
  boolean: Type.Boolean(),
  list: Type.Array(Type.String()),
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'Sent again within a day, the write happens once and gives the same answer.',
  schema: Type.String(),
};

const json = (schema: object): object => ({ 'application/json': { schema } });

/** The OpenAPI description, made from the same table that serves the routes. */
export function describeApi(routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = describeRoute(route);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Sprigbook',
      version: VERSION,
      description: 'The REST routes. Files go only over these; everything else is in GraphQL too.',
    },
    servers: [{ url: '/api' }],
    security: [{ bearer: [] }],
    paths,
    components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } }, schemas: { Failure } },
  };
}

function describeRoute(route: Route): object {
  const inPath = [...route.path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: Type.String(),
  }));
  const inQuery = Object.entries(route.query ?? {}).map(([name, kind]) => ({
    name,
    in: 'query',
    schema: QUERY_SCHEMAS[kind],
  }));
  const body = route.body ? json(jsonSchemaOf(route.body)) : route.upload && { [route.upload]: {} };
  const [status, content] =
    'answer' in route
      ? [route.status ?? 200, json(Exactly({ success: Type.Literal(true), data: route.answer }))]
      : [200, { [route.download]: {} }];

  return {
    summary: route.summary,
    ...(route.anonymous && { security: [] }),
    parameters: [...inPath, ...inQuery, ...(route.method === 'get' ? [] : [IDEMPOTENCY_KEY])],
    ...(body && { requestBody: { required: true, content: body } }),
    responses: {
      [status]: { description: 'Success', content },
      ...('mayCreate' in route && { 201: { description: 'Created', content } }),
      default: { description: 'Failure', content: json({ $ref: '#/components/schemas/Failure' }) },
    },
  };
}
