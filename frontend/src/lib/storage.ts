export const TOKEN_KEY = 'sessionToken';

/** Stands in when the browser refuses local storage, so that the app still works until the tab closes. */
const fallback = new Map<string, string | null>();

export function readStored(key: string): string | null {
  if (fallback.has(key)) return fallback.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** `null` removes the entry. Gives whether it will outlast the page. */
export function writeStored(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
  return !fallback.has(key);
}
