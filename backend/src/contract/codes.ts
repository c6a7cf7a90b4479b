/** No I, L, O or U, so a code can be read out and typed. */
export const CROCKFORD_BASE32 = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const CODE_ID_LENGTH = 16;

const WELL_FORMED = new RegExp(`^[${CROCKFORD_BASE32}]{${CODE_ID_LENGTH}}$`);

/** The id as it is stored, or undefined for text that cannot be one. */
export function readCodeId(text: string): string | undefined {
  const id = text.toUpperCase();
  return WELL_FORMED.test(id) ? id : undefined;
}

const SHORT_LENGTH = 6;

/** What a blank label prints beside its code. */
export const shortCodeOf = (id: string): string => id.slice(-SHORT_LENGTH);

/** A short code as it is stored, however it was typed, or undefined for text that cannot be one. */
export function readShortCode(typed: string): string | undefined {
  const code = typed.toUpperCase().replaceAll(/[\s-]/g, '').replaceAll('O', '0').replaceAll(/[IL]/g, '1');
  return new RegExp(`^[${CROCKFORD_BASE32}]{${SHORT_LENGTH}}$`).test(code) ? code : undefined;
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
