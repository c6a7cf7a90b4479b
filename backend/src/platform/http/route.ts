import {
  type Static,
  type TNull,
  type TObject,
  type TProperties,
  type TSchema,
  type TUnion,
  Type,
} from '@sinclair/typebox';
import type { Request, Response } from 'express';
import type { Context } from '../context';
import type { InputClass } from '../input';

export type Method = 'get' | 'post' | 'put' | 'delete';

/** A `list` is comma-separated or repeated. */
export type QueryKind = 'string' | 'integer' | 'boolean' | 'list';

export interface Call<Body = object> {
  /** A `:name` in the path. */
  param: (name: string) => string;
  /** The declared query parameters, converted where they can be. The service's input checks them. */
  query: Record<string, unknown>;
  /** As it was sent. The operation that takes it checks it. */
  body: Body;
  /** For routes that stream an upload or a download. */
  request: Request;
  response: Response;
}

interface RouteBase<Body extends object> {
  method: Method;
  /** Under `/api`, such as `/plants/:id`. */
  path: string;
  summary: string;
  /** Only for the description: the service decides who may call it. */
  anonymous?: true;
  query?: Readonly<Record<string, QueryKind>>;
  /** The JSON body. */
  body?: InputClass<Body>;
  /** The media type of a body that the handler reads from `request` itself. */
  upload?: string;
}

/** Answers with `{success: true, data}`. */
export interface JsonRoute<Answer extends TSchema = TSchema, Body extends object = object> extends RouteBase<Body> {
  status?: 201;
  /** The handler sets 201 on `response` when the call made something; otherwise the status is 200. */
  mayCreate?: true;
  answer: Answer;
  handle(ctx: Context, call: Call<Body>): Promise<Static<Answer>>;
}

/** Writes a file to `response` itself. A failure before the first byte still gets the envelope. */
export interface FileRoute<Body extends object = object> extends RouteBase<Body> {
  download: string;
  handle(ctx: Context, call: Call<Body>): Promise<void>;
}

export type Route = JsonRoute | FileRoute;

/** Lets the compiler hold the handler to the declared body and answer. */
export function route<Answer extends TSchema, Body extends object>(
  definition: JsonRoute<Answer, Body> | FileRoute<Body>,
): Route {
  return definition;
}

/** For values from an address or a form, on their way to an operation that checks them. It keeps their names checked. */
export const unchecked = <Input>(values: Partial<Record<keyof NoInfer<Input>, unknown>>): Input => values as Input;

export const PAGE_QUERY = { limit: 'integer', offset: 'integer' } as const;

export const Nullable = <T extends TSchema>(schema: T): TUnion<[T, TNull]> => Type.Union([schema, Type.Null()]);

/** An object with exactly these fields, so that a test notices one that the description lacks. */
export const Exactly = <T extends TProperties>(properties: T, title?: string): TObject<T> =>
  Type.Object(properties, { additionalProperties: false, ...(title && { title }) });

export const Instant = Type.String({ description: 'An ISO datetime in UTC.' });

/** A message for an app to translate. A value is text, a number or another of these. */
export const WordingJson = Exactly(
  { id: Type.String(), values: Type.Optional(Type.Record(Type.String(), Type.Unknown())) },
  'Wording',
);

export const MessageJson = Exactly({ message: Type.String() }, 'Message');

export const PAGE_JSON = { total: Type.Integer(), limit: Type.Integer(), offset: Type.Integer() };

/** Turns `sortBy=createdAt&sortOrder=desc` into a service's `{by: 'CREATED_AT', order: 'DESC'}`. */
export function sortFromQuery(
  { sortBy, sortOrder }: Record<string, unknown>,
  aliases: Readonly<Record<string, string>> = {},
): { by: unknown; order: unknown } {
  const constant = (value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    const name = value.replace(/([a-z])([A-Z])/g, '$1_$2').toUpperCase();
    return aliases[name] ?? name;
  };
  return { by: constant(sortBy), order: constant(sortOrder) };
}
