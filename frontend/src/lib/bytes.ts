import { LOCALE } from './locale';

const UNITS = [
  ['terabyte', 1e12],
  ['gigabyte', 1e9],
  ['megabyte', 1e6],
] as const;

/** "1.2 GB", in the browser's locale. */
export function formatBytes(bytes: number): string {
  const [unit, size] = UNITS.find(([, each]) => bytes >= each) ?? ['kilobyte', 1e3];
  return (bytes / size).toLocaleString(LOCALE, { style: 'unit', unit, maximumFractionDigits: 1 });
}
