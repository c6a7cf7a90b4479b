import { wholeTables } from '../../platform/archive/part';
import { onOneInstance } from '../../platform/database/transaction';
import type { Module } from '../../platform/module';
import { addUpTallies } from './add-up';
import { TallyRow } from './tally.entity';

export const totalsModule: Module = {
  entities: [TallyRow],
  notArchived: wholeTables([TallyRow], 'Triggers count the rows that are imported'),
  jobs: [
    {
      name: 'adding up tallies',
      everyMinutes: 1,
      run: (ctx) => onOneInstance(ctx, 'tallies', () => addUpTallies(ctx)),
    },
  ],
};
