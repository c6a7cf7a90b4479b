import type { LoginInput } from '../../lib/schema.generated';
import { startSession } from '../../lib/session';
import { sessionClient } from '../../lib/sessionClient';
import { LoginDocument } from './auth.generated';

export async function signIn(input: LoginInput): Promise<void> {
  const { data } = await sessionClient().mutate({
    mutation: LoginDocument,
    variables: { input },
    fetchPolicy: 'no-cache',
  });
  if (!data) throw new Error('The answer was empty');
  startSession(data.login);
}
