// Order matters: Edge also says Chrome, Chrome also says Safari, and Android also says Linux.
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** "Firefox on Android": enough for a gardener to tell one session from another. */
export function deviceName(userAgent: string | null): string {
  if (!userAgent) return 'Unknown device';
  const known = [BROWSERS, SYSTEMS].flatMap(
    (names) => Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [],
  );
  return known.join(' on ') || userAgent;
}
