import { useEffect, useSyncExternalStore } from 'react';
import { createStore } from '../../lib/store';

interface SignInMethods {
  passwords: boolean;
  /** What the server calls its provider of single sign-on. */
  provider: string | null;
}

/** Until the server says otherwise, so that the usual page waits for nothing. */
const methods = createStore<SignInMethods>({ passwords: true, provider: null });

async function ask(): Promise<void> {
  const { data } = (await (await fetch('/api/auth/methods')).json()) as { data?: SignInMethods };
  if (data?.provider) methods.set(data);
}

export function useSignInMethods(): SignInMethods {
  useEffect(() => void ask().catch(() => undefined), []);
  return useSyncExternalStore(methods.subscribe, methods.get);
}
