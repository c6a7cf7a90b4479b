import fc from 'fast-check';
import { addDays } from '../../contract/days';
import type { PlantStatus } from '../../contract/vocabulary';
import { staysOf, type Step } from './stays';

const dayOf = (count: number) => addDays('2024-12-20', count);
const state = fc.record({
  status: fc.constantFrom<PlantStatus>('SEED', 'GROWING', 'DORMANT', 'DEAD'),
  isInBed: fc.boolean(),
});

test('the stays cover exactly the days that ended with the plant growing in the bed', () => {
  const changes = fc.array(fc.tuple(fc.nat(3), state), { maxLength: 8 });
  fc.assert(
    fc.property(
      state.filter(({ status }) => status !== 'DEAD'),
      changes,
      (first, later) => {
        const steps: Step[] = [];
        const atEndOf = Array<typeof first>(30).fill(first);
        let [day, now] = [0, first];
        for (const [wait, next] of later) {
          day += wait;
          steps.unshift({ date: dayOf(day), isInBed: now.isInBed }, { date: dayOf(day), status: now.status });
          atEndOf.fill((now = next), day);
        }
        const stays = staysOf({ ...now, plantedOn: dayOf(0), addedOn: dayOf(0) }, steps);
        expect(
          atEndOf.map(
            (_, at) => stays.filter(({ from, until }) => from <= dayOf(at) && dayOf(at) < (until ?? '9')).length,
          ),
        ).toEqual(atEndOf.map(({ status, isInBed }) => Number(isInBed && ['GROWING', 'DORMANT'].includes(status))));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('a plant that was entered as finished had the rest of its year', () => {
  const present = { status: 'FINISHED', isInBed: true, plantedOn: '2022-05-01', addedOn: '2025-01-09' } as const;
  expect(staysOf(present, [])).toEqual([{ from: '2022-05-01', until: '2023-01-01' }]);
});
