// The browser leaves the app for the provider, and comes back to the page `SignOnPage`.
import { t } from '@lingui/core/macro';
import { Refusal } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { startSession } from '../../lib/session';
import { sessionClient } from '../../lib/sessionClient';
import { tabValue } from '../../lib/tabStorage';
import {
  FinishLinkingDocument,
  FinishSignOnDocument,
  LinkingAttemptDocument,
  type NewcomerDetailsFragment,
  SignInWithLinkDocument,
  SignOnAttemptDocument,
} from './signOn.generated';

export interface Intent {
  /** Where to go afterwards. */
  from: string;
  inviteCode?: string;
  rememberMe?: boolean;
}

export type Return = Intent & { newcomer?: NewcomerDetailsFragment | null };

const visit = tabValue<Intent & { secret: string; isLinking: boolean }>('sprigbook-sign-on');
const UNCACHED = { fetchPolicy: 'no-cache' } as const;

function leave(attempt: { url: string; secret: string } | undefined, intent: Intent, isLinking: boolean): void {
  if (!attempt) throw new Error('The answer was empty');
  visit.write({ ...intent, secret: attempt.secret, isLinking });
  location.assign(attempt.url);
}

export async function signInAtProvider(intent: Intent): Promise<void> {
  const { data } = await sessionClient().query({ query: SignOnAttemptDocument, ...UNCACHED });
  leave(data?.signOnAttempt, intent, false);
}

export async function linkAtProvider(password: string | null): Promise<void> {
  const { data } = await sessionClient().query({ query: LinkingAttemptDocument, variables: { password }, ...UNCACHED });
  leave(data?.linkingAttempt, { from: paths.profile }, true);
}

/** Signs in or links, unless it is a newcomer who has come back. It takes a link from the command line too. */
export async function comeBack({ search, hash }: { search: string; hash: string }): Promise<Return> {
  const client = sessionClient();
  const token = new URLSearchParams(hash.slice(1)).get('token');
  if (token) {
    const { data } = await client.mutate({ mutation: SignInWithLinkDocument, variables: { token }, ...UNCACHED });
    if (data) startSession(data.signInWithLink);
    return { from: paths.profile };
  }

  const begun = visit.read();
  if (!begun) throw new Refusal(t`This sign-in was not begun in this tab. Start again.`);
  const variables = { input: { secret: begun.secret, query: search, rememberMe: begun.rememberMe } };
  if (begun.isLinking) {
    await client.mutate({ mutation: FinishLinkingDocument, variables });
    return begun;
  }
  const { data } = await client.mutate({ mutation: FinishSignOnDocument, variables, ...UNCACHED });
  if (data?.finishSignOn.signIn) startSession(data.finishSignOn.signIn);
  return { ...begun, newcomer: data?.finishSignOn.newcomer };
}
