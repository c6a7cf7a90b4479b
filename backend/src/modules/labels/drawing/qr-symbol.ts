import { create } from 'qrcode';

/** The clear margin that a scanner needs on each side, in modules. */
export const QUIET_ZONE = 4;

/** Mends about 15% of a code, for splashes of soil, without making its modules much smaller. */
export const ERROR_CORRECTION = 'M';

export interface QrSymbol {
  /** Modules along one side. */
  size: number;
  path: string;
}

/** One shape for all the dark modules, so that no hairlines show between them. */
export function qrSymbol(url: string): QrSymbol {
  const { modules } = create(url, { errorCorrectionLevel: ERROR_CORRECTION });
  const { size } = modules;
  let path = '';
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const start = column;
      while (column < size && modules.get(row, column)) column++;
      if (column > start) path += `M${start} ${row}H${column}V${row + 1}H${start}Z`;
    }
  }
  return { size, path };
}
