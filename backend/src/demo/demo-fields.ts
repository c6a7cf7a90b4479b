import { createField } from '../modules/field-editing/field.service';
import type { Plant } from '../modules/plants/plant.entity';
import { updatePlant } from '../modules/plants/plant.service';
import type { AccountContext } from '../platform/context';

const PRICES = ['24,00 €', '6,50 €', '3,20 €', 'a gift', '12,95 €', '4,00 €'];
const MIXES = ['Loam', 'Bark', 'Gritty'];

/** One price does not fit its field, to show how that is marked. */
export async function addFields(ctx: AccountContext, plants: Plant[]): Promise<void> {
  await createField(ctx, { name: 'Price paid', kind: 'MONEY', unit: '€' });
  await createField(ctx, { name: 'Potting mix', kind: 'CHOICE', choices: MIXES, isPinned: true, isInherited: true });
  for (const [at, { id }] of plants.slice(0, 2 * PRICES.length).entries()) {
    const extraFields = [
      { name: 'Price paid', value: PRICES[at % PRICES.length] ?? '' },
      { name: 'Potting mix', value: MIXES[at % MIXES.length] ?? '' },
    ];
    await updatePlant(ctx, id, { extraFields, acquiredDate: at === 0 ? '2011?' : null });
  }
}
