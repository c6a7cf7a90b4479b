import { msg } from '../../../contract/message';
import { AppError } from '../../../platform/errors';

/** A tag of five bytes can stand for a record, so the unpacked size alone does not bound memory. */
const LIMITS = {
  texts: { most: 2_000_000, refusal: msg('The workbook has more than 2,000,000 different texts') },
  styles: { most: 100_000, refusal: msg('The workbook has more than 100,000 styles') },
  sheets: { most: 1000, refusal: msg('The workbook has more than 1,000 sheets') },
  parts: { most: 10_000, refusal: msg('The workbook has more than 10,000 parts') },
  spans: { most: 500_000, refusal: msg('The sheet has more than 500,000 merged or linked cells') },
};

export function checkCount(count: number, what: keyof typeof LIMITS): void {
  if (count > LIMITS[what].most) throw new AppError('TOO_LARGE', LIMITS[what].refusal);
}
