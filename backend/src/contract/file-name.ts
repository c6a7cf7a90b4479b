/** Short enough for a file system's 255 bytes in any script. */
const MAX_CHARACTERS = 60;

/** Makes a user's text a file name that names no folder, hides nothing and is allowed on Windows. */
export function fileNameOf(text: string, extension: string): string {
  const plain = text.replace(/[\p{C}\s/\\:*?"<>|%]+/gu, ' ').replace(/^[ .-]+/, '');
  const name =
    [...plain]
      .slice(0, MAX_CHARACTERS)
      .join('')
      .replace(/[ .]+$/, '') || 'unnamed';
  return `${/^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i.test(name) ? '_' : ''}${name}.${extension}`;
}
