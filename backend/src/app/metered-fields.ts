// Charges a GraphQL request for its answer as that grows. TypeGraphQL's own middleware would make every field a promise.
import {
  defaultFieldResolver,
  type ExecutionResult,
  getNamedType,
  GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { msg } from '../contract/message';
import { type Budget, type Measure, overBudget } from '../platform/budget';
import type { Context } from '../platform/context';
import { english } from '../platform/language';

type Resolver = GraphQLFieldResolver<unknown, Context>;
type Charge = (budget: Budget, value: unknown, info: GraphQLResolveInfo) => void;

interface Run {
  stop: (measure: Measure) => void;
  lastMutation?: string;
}

/** What a field takes in memory and time, whatever it holds, in characters. */
const FIELD_SIZE = 128;

const runs = new WeakMap<Context, Run>();
const weights = new WeakMap<SelectionSetNode, Weight>();

/** What one object takes under a selection. */
interface Weight {
  /** Before any text is in it. It counts `__typename` and long aliases, which no resolver sees. */
  size: number;
  /** The fields with no resolver, which are charged with their object, by the key that each is answered under. */
  plain: Map<string, string>;
}

function weightOf(set: SelectionSetNode, type: GraphQLObjectType, fragments: GraphQLResolveInfo['fragments']): Weight {
  const known = weights.get(set);
  if (known) return known;
  const weight: Weight = { size: 0, plain: new Map() };
  for (const selection of set.selections) {
    if (selection.kind === Kind.FIELD) {
      const { name, alias = name } = selection;
      const field = type.getFields()[name.value];
      weight.size += FIELD_SIZE + alias.value.length;
      if (field && !field.resolve) weight.plain.set(alias.value, name.value);
      continue;
    }
    const fragment = selection.kind === Kind.FRAGMENT_SPREAD ? fragments[selection.name.value] : selection;
    if (!fragment) continue;
    const { size, plain } = weightOf(fragment.selectionSet, type, fragments);
    weight.size += size;
    for (const [key, name] of plain) weight.plain.set(key, name);
  }
  weights.set(set, weight);
  return weight;
}

function chargeObjects(type: GraphQLObjectType): Charge {
  return (budget, value, { fieldNodes, fragments }) => {
    const objects = (Array.isArray(value) ? value : [value]) as Array<Record<string, unknown> | null>;
    for (const { selectionSet } of fieldNodes) {
      if (!selectionSet) continue;
      const { size, plain } = weightOf(selectionSet, type, fragments);
      if (!budget.spend('answered', size * objects.length)) return;
      let text = 0;
      for (const name of plain.values()) for (const object of objects) text += sizeOfLeaves(object?.[name]);
      budget.spend('answered', text);
    }
  };
}

const chargeLeaves: Charge = (budget, value) => void budget.spend('answered', sizeOfLeaves(value));

function sizeOfLeaves(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + 8 + sizeOfLeaves(item), 0);
  return typeof value === 'string' ? value.length : 0;
}

/** Never settles, so the work that waits on it is dropped. Throwing would make an error for each of countless fields. */
function halt(ctx: Context, measure: Measure): Promise<never> {
  runs.get(ctx)?.stop(measure);
  return new Promise(() => undefined);
}

function metered(resolve: Resolver, spend: Charge): Resolver {
  function charge(value: unknown, ctx: Context, info: GraphQLResolveInfo): unknown {
    if (value != null && ctx.budget) spend(ctx.budget, value, info);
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
      const answer = getNamedType(field.type);
      // With no resolver, a compiled query reads a value straight from its object.
      if (!field.resolve && !isObjectType(answer)) continue;
      const charge = isObjectType(answer) ? chargeObjects(answer) : chargeLeaves;
      const resolve = metered(field.resolve ?? defaultFieldResolver, charge);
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
