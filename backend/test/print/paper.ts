// Reads a PDF back with programs that share no code with the ones that wrote it.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Box } from '../../src/contract/label-stock';

const DOTS_PER_MM = 203 / 25.4;
const MM_PER_POINT = 25.4 / 72;

const folder = mkdtempSync(path.join(tmpdir(), 'sprigbook-print-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8', maxBuffer: 1e8 });

const dotsOf = ({ x, y, width, height }: Box) => ({
  left: Math.floor(x * DOTS_PER_MM),
  top: Math.floor(y * DOTS_PER_MM),
  right: Math.ceil((x + width) * DOTS_PER_MM),
  bottom: Math.ceil((y + height) * DOTS_PER_MM),
});

/** One page at 203 dpi, the coarsest that label printers have. Boxes are in millimetres. */
function rasterise(file: string, page: number) {
  const stem = path.join(folder, 'page');
  run('pdftoppm', '-r', '203', '-gray', '-singlefile', '-f', String(page), file, stem);
  const image = readFileSync(`${stem}.pgm`);
  const [header = '', columns] = /^P5\n(\d+) \d+\n255\n/.exec(image.toString('latin1', 0, 32)) ?? [];
  const width = Number(columns);
  const dots = image.subarray(header.length);
  const rowsOf = (all: Buffer, box: Box) => {
    const { left, top, right, bottom } = dotsOf(box);
    return Array.from({ length: bottom - top }, (_, row) =>
      all.subarray((top + row) * width, (top + row + 1) * width).subarray(left, right),
    );
  };
  const isBlank = (some: Buffer) => some.equals(Buffer.alloc(some.length, 255));

  return {
    hasInkIn: (box: Box) => !rowsOf(dots, box).every(isBlank),
    hasInkOutside(boxes: Box[]) {
      const rest = Buffer.from(dots);
      for (const row of boxes.flatMap((box) => rowsOf(rest, box))) row.fill(255);
      return !isBlank(rest);
    },
    /** What zbarimg reads in the box once it is cut out. */
    scan(box: Box) {
      const rows = rowsOf(dots, box);
      const cutOut = path.join(folder, 'label.pgm');
      writeFileSync(cutOut, Buffer.concat([Buffer.from(`P5\n${rows[0]!.length} ${rows.length}\n255\n`), ...rows]));
      const { stdout, error } = spawnSync('zbarimg', [
        '--raw',
        '--nodbus',
        '-q',
        '-Sdisable',
        '-Sqrcode.enable',
        cutOut,
      ]);
      if (error) throw error;
      return String(stdout).trim();
    },
  };
}

let filesMade = 0;

export function paperOf(pdf: Buffer) {
  const file = path.join(folder, `${filesMade++}.pdf`);
  writeFileSync(file, pdf);
  const pages = run('pdftotext', '-bbox', file, '-').split('<page ').slice(1);
  const numbersIn = (text: string) => text.match(/[\d.]+/g)!.map((points) => Number(points) * MM_PER_POINT);

  return {
    pageCount: pages.length,
    pageSize: numbersIn(pages[0]!.split('>')[0]!).map((mm) => Number(mm.toFixed(1))),
    fonts: () => run('pdffonts', file).trim().split('\n').slice(2),
    text: () => run('pdftotext', '-raw', file, '-'),
    page: (page: number) => rasterise(file, page),
    textIn: (page: number, box: Box) =>
      [...pages[page - 1]!.matchAll(/<word ([^>]+)>([^<]*)/g)]
        .filter(([, place]) => {
          const [left = 0, top = 0, right = 0, bottom = 0] = numbersIn(place!);
          const middle = (top + bottom) / 2;
          return left >= box.x && right <= box.x + box.width && middle > box.y && middle < box.y + box.height;
        })
        .map((word) => word[2])
        .join(' '),
  };
}
