import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Sheet } from '../../../contract/label-stock';
import { LINE_WIDTH, type Mark, MM_PER_POINT } from './marks';
import type { Page } from './pages';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- PDFKit's types are a namespace, and lack these two members.
  namespace PDFKit.Mixins {
    interface PDFFont {
      font(opened: Font, size: number): this;
      _root: { data: { ViewerPreferences?: PDFKitReference } };
    }
  }
}

/** How far to move everything right and down, to make up for a printer's feed. */
export interface Offset {
  x: number;
  y: number;
}

function draw(document: PDFKit.PDFDocument, mark: Mark): void {
  switch (mark.kind) {
    case 'text':
      document.font(mark.font, mark.size).text(mark.text, mark.x, mark.y, { lineBreak: false, baseline: 'alphabetic' });
      break;
    case 'code':
      document.save().translate(mark.x, mark.y).scale(mark.moduleSize).path(mark.path).fill().restore();
      break;
    case 'line':
      document.lineWidth(LINE_WIDTH).path(mark.path).stroke();
  }
}

/** The bytes of a PDF, a page at a time. */
export async function* pdfOf(
  title: string,
  sheet: Sheet,
  pages: Iterable<Page>,
  offset: Offset,
): AsyncGenerator<Buffer> {
  const document = new PDFDocument({
    autoFirstPage: false,
    pdfVersion: '1.7',
    size: [sheet.pageWidth / MM_PER_POINT, sheet.pageHeight / MM_PER_POINT],
    margin: 0,
    info: { Title: title, Creator: 'Sprigbook' },
  });
  // Asks the print dialog for actual size, since "fit to page" moves every label.
  document._root.data.ViewerPreferences = document.ref({ PrintScaling: 'None' });

  for (const page of pages) {
    document.addPage().scale(1 / MM_PER_POINT);
    for await (const { x, y, marks } of page) {
      document.save().translate(x + offset.x, y + offset.y);
      for (const mark of marks) draw(document, mark);
      document.restore();
    }
    const written: unknown = document.read();
    if (Buffer.isBuffer(written)) yield written;
  }
  document.end();
  for await (const rest of document) yield Buffer.from(rest);
}
