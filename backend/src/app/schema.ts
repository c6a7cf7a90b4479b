import type { GraphQLSchema } from 'graphql';
import { GraphQLDateTime } from 'graphql-scalars';
import { buildSchemaSync } from 'type-graphql';
import { passOnSelections } from './asked-fields';
import { followLinks } from './linked-fields';
import { meterFields } from './metered-fields';
import { modules } from './modules';
import { ServerInfoResolver } from './server-info.resolver';

/** Without TypeGraphQL's own validation and authorisation: the services do both, so that REST cannot walk round them. */
export const buildPlainSchema = (): GraphQLSchema =>
  followLinks(
    buildSchemaSync({
      resolvers: [ServerInfoResolver, ...modules.flatMap((module) => module.resolvers ?? [])],
      scalarsMap: [{ type: Date, scalar: GraphQLDateTime }],
      validate: false,
    }),
  );

export const schema: GraphQLSchema = meterFields(passOnSelections(buildPlainSchema()));
