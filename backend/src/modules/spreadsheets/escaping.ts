/** A leading apostrophe stops a spreadsheet from running text as a formula. Text that looks escaped is escaped again. */
export const escapeFormula = (text: string): string => (/^'*[=+\-@\t\r]/.test(text) ? `'${text}` : text);

export const unescapeFormula = (text: string): string => (/^'+[=+\-@\t\r]/.test(text) ? text.slice(1) : text);

export const joinTags = (tags: readonly string[]): string =>
  tags.map((tag) => (/[,;|"\r\n]/.test(tag) ? `"${tag.replaceAll('"', '""')}"` : tag)).join(', ');

export function splitTags(text: string): string[] {
  const found = [...text.matchAll(/[ \t]*"((?:[^"]|"")*)"|([^,;|\r\n]+)/g)];
  return [...new Set(found.map(([, quoted, bare = '']) => quoted?.replaceAll('""', '"') ?? bare.trim()))].filter(
    Boolean,
  );
}
