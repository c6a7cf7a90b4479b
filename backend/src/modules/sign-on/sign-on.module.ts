import { Type } from '@sinclair/typebox';
import { wholeTables } from '../../platform/archive/part';
import { Exactly, Nullable, route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { LinkedIdentity, SignInLink } from './sign-on.entity';
import { SignOnResolver } from './sign-on.resolver';

/** Not in GraphQL, since the sign-in page is shown before that client has arrived. */
const methodsRoute = route({
  method: 'get',
  path: '/auth/methods',
  summary: 'How people sign in here: with passwords, with a provider of this name, or both',
  anonymous: true,
  answer: Exactly({ passwords: Type.Boolean(), provider: Nullable(Type.String()) }),
  handle: ({ config }) => Promise.resolve({ passwords: config.allowsPasswords, provider: config.signOn?.name ?? null }),
});

export const signOnModule: Module = {
  entities: [LinkedIdentity, SignInLink],
  notArchived: wholeTables([LinkedIdentity, SignInLink], 'Accounts stay on their server'),
  resolvers: [SignOnResolver],
  routes: [methodsRoute],
};
