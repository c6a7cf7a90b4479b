import { t } from '@lingui/core/macro';
import { Refusal } from '../../lib/errors';
import type { Courier } from '../../lib/offline/sending';
import { sessionClient } from '../../lib/sessionClient';
import { QUEUED } from '../journal/unsentCare';
import { find, plantsOf } from '../scanner/findScanned';
import { CheckStockDocument } from './stock.generated';

export const sightingCourier: Courier<'sighting'> = {
  async deliver({ keptAt, work: { stockTakeId: id, plants, isFound, locationId } }) {
    const plantIds = Array.isArray(plants) ? plants : plantsOf(await find(plants, QUEUED)).map((plant) => plant.id);
    if (!Array.isArray(plants) && plantIds.length > 1) throw new Refusal(t`Several plants have that number.`);
    const input = { plantIds, isFound, locationId, checkedAt: new Date(keptAt).toISOString() };
    await sessionClient().mutate({ mutation: CheckStockDocument, variables: { id, input }, context: QUEUED });
    return plantIds;
  },
};
