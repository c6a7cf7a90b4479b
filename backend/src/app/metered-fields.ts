// Charges a GraphQL request for its answer as that grows. TypeGraphQL's own middleware would make every field a promise.
import {
  defaultFieldResolver,
  type ExecutionResult,
  getNamedType,
  GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isIntrospectionType,
  isLeafType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { msg } from '../contract/message';
import { type Measure, overBudget } from '../platform/budget';
import type { Context } from '../platform/context';
import { english } from '../platform/language';

type Resolver = GraphQLFieldResolver<unknown, Context>;

interface Run {
  stop: (measure: Measure) => void;
  lastMutation?: string;
}

/** What a field takes in memory and time, whatever it holds, in characters. */
const FIELD_SIZE = 128;

const runs = new WeakMap<Context, Run>();
const selectionSizes = new WeakMap<SelectionSetNode, number>();

/** The size of one object before any text is in it. It counts `__typename` and long aliases, which no resolver sees. */
function sizeOfSelection(set: SelectionSetNode | undefined, fragments: GraphQLResolveInfo['fragments']): number {
  if (!set) return 0;
  let size = selectionSizes.get(set);
  if (size !== undefined) return size;
  size = 0;
  for (const selection of set.selections) {
    if (selection.kind === Kind.FIELD) size += FIELD_SIZE + (selection.alias ?? selection.name).value.length;
    else {
      const fragment = selection.kind === Kind.FRAGMENT_SPREAD ? fragments[selection.name.value] : selection;
      size += sizeOfSelection(fragment?.selectionSet, fragments);
    }
  }
  selectionSizes.set(set, size);
  return size;
}

function sizeOfObjects(value: unknown, { fieldNodes, fragments }: GraphQLResolveInfo): number {
  const each = fieldNodes.reduce((sum, node) => sum + sizeOfSelection(node.selectionSet, fragments), 0);
  return each * (Array.isArray(value) ? value.length : 1);
}

function sizeOfLeaves(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + 8 + sizeOfLeaves(item), 0);
  return typeof value === 'string' ? value.length : 0;
}

/** Never settles, so the work that waits on it is dropped. Throwing would make an error for each of countless fields. */
function halt(ctx: Context, measure: Measure): Promise<never> {
  runs.get(ctx)?.stop(measure);
  return new Promise(() => undefined);
}

function metered(resolve: Resolver, sizeOf: (value: unknown, info: GraphQLResolveInfo) => number): Resolver {
  function charge(value: unknown, ctx: Context, info: GraphQLResolveInfo): unknown {
    if (value != null) ctx.budget?.spend('answered', sizeOf(value, info));
    return value;
  }
  const pass = (value: unknown, ctx: Context): unknown =>
    ctx.budget?.isOver('answered') ? halt(ctx, 'answered') : value;
  return (source, args, ctx, info) => {
    const result = resolve(source, args, ctx, info);
    if (!(result instanceof Promise)) return pass(charge(result, ctx, info), ctx);
    // In two steps, so that all the lists of a loader's batch are charged before any of them is gone into.
    return result.then((value) => charge(value, ctx, info)).then((value) => pass(value, ctx));
  };
}

/** Each mutation has limits of its own and is never cut short, so what is written is checked between them. */
function whileWritingIsAllowed(resolve: Resolver): Resolver {
  return (source, args, ctx, info) => {
    if (ctx.budget?.isOver('written')) return halt(ctx, 'written');
    const run = runs.get(ctx);
    if (run) run.lastMutation = String(info.path.key);
    // Mutations run one after another.
    ctx.action = info.fieldName;
    return resolve(source, args, ctx, info);
  };
}

export function meterFields(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const sizeOf = isLeafType(getNamedType(field.type)) ? sizeOfLeaves : sizeOfObjects;
      const resolve = metered(field.resolve ?? defaultFieldResolver, sizeOf);
      field.resolve = type === schema.getMutationType() ? whileWritingIsAllowed(resolve) : resolve;
    }
  }
  return schema;
}

/** Gives the result of running a metered schema, or a refusal as soon as the request is over its budget. */
export function withinBudget(ctx: Context, execute: () => Promise<ExecutionResult>): Promise<ExecutionResult> {
  return new Promise((resolve, reject) => {
    const run: Run = {
      stop(measure) {
        runs.delete(ctx);
        const { code, wording: refusal } = overBudget(measure);
        const { lastMutation } = run;
        const wording = lastMutation
          ? msg('{refusal}. The mutations up to and including "{lastMutation}" have run', { refusal, lastMutation })
          : refusal;
        resolve({ data: null, errors: [new GraphQLError(english(wording), { extensions: { code, ...wording } })] });
      },
    };
    runs.set(ctx, run);
    execute().then(resolve, reject);
  });
}
