// A list of seeds seldom says so. Its columns give it away, and then plain headings such as `Year` are a packet's too.
import type { ImportField } from '../../contract/imports';
import { isWeighed, readPacketYear, readStock } from '../../contract/seeds';
import { foldText } from '../../contract/text';

export const PACKET_FIELDS: readonly ImportField[] = ['packetYear', 'sowBy', 'seedStock'];

export interface SeenColumn {
  heading: string;
  /** A sample of its filled cells. */
  cells: string[];
}

const OF_SEEDS = /\b(?:seeds?|packets?) name\b|^(?:seeds|packet|saatgut|graines|semillas|zaden)$/;
const YEAR = /^(?:year|jahr|annee|ano|jaar|anno|ar|rok)$/;
const EXPIRY = /^(?:exp|expiry|expires|expiration)\.?(?: date| year)?$/;
const STOCK = /^(?:(?:in )?stock|seeds|left|remaining|vorrat|bestand|reste|existencias|voorraad)$/;

const most = (cells: string[], holds: (cell: string) => unknown): boolean =>
  cells.filter(holds).length > cells.length / 2;
const isWeight = (cell: string): boolean => isWeighed(readStock(cell) ?? '');

/** Gives the packet's fields to those extra columns that are theirs, if this is a list of seeds. */
export function recognisePacketColumns(columns: SeenColumn[], fields: ImportField[]): void {
  const seen = columns.map(({ heading, cells }, at) => ({ at, cells, heading: foldText(heading), field: fields[at] }));
  const weighed = seen.find(
    ({ heading, cells, field }) => (field === 'quantity' || STOCK.test(heading)) && cells.some(isWeight),
  );
  const isSeedList = seen.some(
    ({ heading, cells, field = 'extra' }) =>
      PACKET_FIELDS.includes(field) ||
      (field === 'status' && most(cells, (cell) => /^seeds?$/i.test(cell))) ||
      (OF_SEEDS.test(heading) && (field !== 'extra' || most(cells, readStock))) ||
      (STOCK.test(heading) && cells.some(isWeight)),
  );
  if (!isSeedList) return;

  const extras = seen.filter(({ field }) => field === 'extra');
  const claims = {
    packetYear: extras.find(({ heading, cells }) => YEAR.test(heading) && most(cells, readPacketYear)),
    sowBy: extras.find(({ heading }) => EXPIRY.test(heading)),
    seedStock:
      weighed ??
      extras.find(({ heading, cells }) => STOCK.test(heading) && most(cells, (cell) => readStock(cell) !== undefined)),
  };
  for (const field of ['packetYear', 'sowBy', 'seedStock'] as const) {
    const column = claims[field];
    if (column && !fields.includes(field)) fields[column.at] = field;
  }
}

/** Whether most rows say something that only a packet has. In any other sheet, only those rows are packets. */
export function listsPackets(columns: ReadonlyArray<{ field: ImportField }>, sample: string[][]): boolean {
  const places = columns.flatMap(({ field }, at) => (PACKET_FIELDS.includes(field) ? at : []));
  return sample.filter((cells) => places.some((at) => cells[at]?.trim())).length > sample.length / 2;
}
