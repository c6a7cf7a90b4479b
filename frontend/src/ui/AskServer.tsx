import { useEffect } from 'react';
import { fromServer } from '../lib/paths';

/** Leaves the app for the server's own page at this address. */
export function AskServer(): null {
  useEffect(() => location.replace(fromServer(location.href)), []);
  return null;
}
