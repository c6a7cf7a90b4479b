import { t } from '@lingui/core/macro';
import { Refusal } from '../../lib/errors';
import type { Courier } from '../../lib/offline/sending';
import { QUEUED, sendCare } from '../journal/unsentCare';
import { find, plantsOf } from './findScanned';

/** How long the scanner looks for the plant itself, before it leaves that to the outbox. */
export const LOOKUP_MS = 2000;

/** Waters the plant of a scan that the scanner could not look up. */
export const scanCourier: Courier<'scan'> = {
  isReady: ({ keptAt }) => Math.abs(Date.now() - keptAt) > 2 * LOOKUP_MS,
  deliver: async (unsent) => {
    const [plant, another] = plantsOf(await find(unsent.work, QUEUED));
    if (!plant || another) throw new Refusal(t`Several plants have that number.`);
    return sendCare(unsent, { plantIds: [plant.id], kind: 'WATER', date: unsent.work.date });
  },
};
