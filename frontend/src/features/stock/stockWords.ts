import { t } from '@lingui/core/macro';
import { formatDay } from '../../lib/dates';
import type { StockTakeFaceFragment } from './stock.generated';

export const stockTakeTitle = ({ name }: StockTakeFaceFragment): string =>
  name ? t`Stock-take of ${name}` : t`Stock-take of the whole collection`;

export const stockTakeDays = ({ openedOn, closedOn }: StockTakeFaceFragment): string =>
  closedOn ? t`Finished on ${{ day: formatDay(closedOn) }}` : t`Open since ${{ day: formatDay(openedOn) }}`;
