import type { GraphQLSchema } from 'graphql';
import { GraphQLDateTime } from 'graphql-scalars';
import { buildSchemaSync } from 'type-graphql';
import { meterFields } from './metered-fields';
import { modules } from './modules';
import { ServerInfoResolver } from './server-info.resolver';

/** Without TypeGraphQL's own validation and authorisation: the services do both, so that REST cannot walk round them. */
export const schema: GraphQLSchema = meterFields(
  buildSchemaSync({
    resolvers: [ServerInfoResolver, ...modules.flatMap((module) => module.resolvers ?? [])],
    scalarsMap: [{ type: Date, scalar: GraphQLDateTime }],
    validate: false,
  }),
);
