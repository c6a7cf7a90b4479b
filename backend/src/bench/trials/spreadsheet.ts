import { nth } from '../timing';

const NAMES = ['Acer palmatum', 'Salvia officinalis', 'Monstera deliciosa', 'Hosta sieboldiana'];

/** A CSV file that no earlier one with another `mark` repeats. */
export function spreadsheetOf(rows: number, mark: string): Buffer {
  const rowAt = (_: unknown, at: number): string =>
    `Plant ${at} ${mark.slice(0, 8)},${nth(NAMES, at)} 'No ${at % 500}',2024-03-23,Bed ${at % 40},Nursery ${at % 25},loam`;
  return Buffer.from(
    ['Name,Botanical name,Planted,Location,Source,Soil', ...Array.from({ length: rows }, rowAt)].join('\n'),
  );
}
