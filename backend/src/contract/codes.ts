/** No I, L, O or U, so a code can be read out and typed. */
export const CROCKFORD_BASE32 = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const CODE_ID_LENGTH = 16;

const WELL_FORMED = new RegExp(`^[${CROCKFORD_BASE32}]{${CODE_ID_LENGTH}}$`);

/** The id as it is stored, or undefined for text that cannot be one. */
export function readCodeId(text: string): string | undefined {
  const id = text.toUpperCase();
  return WELL_FORMED.test(id) ? id : undefined;
}

export type CodeKind = 'plant' | 'source';

export interface ScannedLabel {
  kind: CodeKind;
  id: string;
}

/** The id in a label's address, whatever its host: the server may have moved since it was printed. */
export function readLabel(scanned: string): ScannedLabel | undefined {
  const [, kind = 'plant', text = scanned.trim()] =
    /\/(plant|source)\/(\w+)\/?(?:[?#].*)?$/i.exec(scanned.trim()) ?? [];
  const id = readCodeId(text);
  return id === undefined ? undefined : { kind: kind.toLowerCase() === 'source' ? 'source' : 'plant', id };
}
