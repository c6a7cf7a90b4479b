import { currentSession } from './session';
import { changes } from './signal';

const USABLE_FOR_MS = 60_000;

interface EarlyAnswer {
  token: string;
  operationName: string;
  variables: object;
  response: Promise<Response>;
}

declare global {
  interface Window {
    /** The queries that `public/preload.js` sent while the app's code was on its way. */
    earlyAnswers?: EarlyAnswer[];
  }
}

// Set even if that script is late, which then sends nothing.
const waiting = (window.earlyAnswers ??= []);

/** Gives, once, the answer to a query that has been sent already, unless it may be out of date. */
export function takeEarlyAnswer(operationName: string | undefined, variables: object): Promise<Response> | undefined {
  const { token, collectionId } = currentSession();
  if (collectionId || changes.get() > 0 || performance.now() > USABLE_FOR_MS) return undefined;
  const index = waiting.findIndex(
    (early) =>
      early.token === token &&
      early.operationName === operationName &&
      JSON.stringify(early.variables) === JSON.stringify(variables),
  );
  return index < 0 ? undefined : waiting.splice(index, 1)[0]?.response;
}
