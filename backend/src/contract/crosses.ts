import { MAX_LENGTH } from './limits';

/** The seed parent comes first, and a parent that is itself a cross is put in brackets. It fits a plant's name. */
export function crossFormula(seedParent: string, pollenParent: string): string {
  const [seed = [], pollen = []] = [seedParent, pollenParent].map((name) => [
    ...(/ [×x] /.test(name) ? `(${name})` : name),
  ]);
  const room = MAX_LENGTH.displayName - ' × '.length;
  const cut = (name: string[], other: string[]): string =>
    name
      .slice(0, Math.max(room / 2, room - other.length))
      .join('')
      .trimEnd();
  return `${cut(seed, pollen)} × ${cut(pollen, seed)}`;
}
