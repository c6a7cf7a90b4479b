import { createView } from '../modules/views/view.service';
import type { AccountContext } from '../platform/context';

const VIEWS = {
  'By source': 'group=source&sort=name',
  'Not fed for a month': 'columns=name,location,lastFed,lastWatered&sort=lastFed&where=lastFed~not_since~1m',
};

export async function addViews(ctx: AccountContext): Promise<void> {
  for (const [name, address] of Object.entries(VIEWS)) await createView(ctx, { name, address, isShared: true });
}
