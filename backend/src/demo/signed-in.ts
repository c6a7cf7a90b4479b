import type { AccountContext } from '../platform/context';

/** For what only someone who has signed in may do, and no token. */
export const signedIn = (ctx: AccountContext): AccountContext => ({
  ...ctx,
  viewer: { ...ctx.viewer, sessionId: 'demo' },
});
