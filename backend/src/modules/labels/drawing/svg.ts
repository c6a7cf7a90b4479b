import type { Sheet } from '../../../contract/label-stock';
import { LINE_WIDTH, type Mark, type TextMark } from './marks';
import type { Group } from './pages';

const short = (value: number): number => Number(value.toPrecision(6));

/** A page as a picture. Letters are the outlines of the PDF's own fonts, so it holds no text to escape. */
export function svgOf({ pageWidth, pageHeight }: Sheet, groups: readonly Group[]): string {
  const glyphIds = new Map<string, string>();
  const outlines: string[] = [];

  function letters({ text, font, size, x, y }: TextMark): string {
    const { glyphs, positions } = font.layout(text);
    let pen = 0;
    const uses = glyphs.map((glyph, index) => {
      const key = `${font.postscriptName} ${glyph.id}`;
      const id = glyphIds.get(key) ?? `g${glyphIds.size}`;
      if (!glyphIds.has(key)) outlines.push(`<path id="${id}" d="${glyph.path.toSVG()}"/>`);
      glyphIds.set(key, id);
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const use = `<use href="#${id}" x="${Math.round(pen + xOffset)}" y="${Math.round(yOffset)}"/>`;
      pen += xAdvance;
      return use;
    });
    const scale = short(size / font.unitsPerEm);
    return `<g transform="matrix(${scale} 0 0 ${-scale} ${short(x)} ${short(y)})">${uses.join('')}</g>`;
  }

  function element(mark: Mark): string {
    if (mark.kind === 'text') return letters(mark);
    if (mark.kind === 'line') return `<path d="${mark.path}" fill="none" stroke="#000" stroke-width="${LINE_WIDTH}"/>`;
    return `<path transform="translate(${short(mark.x)} ${short(mark.y)}) scale(${short(mark.moduleSize)})" d="${mark.path}"/>`;
  }

  const body = groups.map(
    ({ x, y, marks }) => `<g transform="translate(${short(x)} ${short(y)})">${marks.map(element).join('')}</g>`,
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pageWidth}mm" height="${pageHeight}mm" viewBox="0 0 ${pageWidth} ${pageHeight}">` +
    `<defs>${outlines.join('')}</defs>${body.join('')}</svg>`
  );
}
