import fc from 'fast-check';
import { addDays } from './days';
import { stepsOf } from './plan';

const dayAt = (days: number): string => addDays('2030-03-01', days);

test('only the next step is ever due, none is brought forward, and the gaps between open steps never shrink', () => {
  const [gap, someDay] = [fc.integer({ min: 1, max: 90 }), fc.integer({ min: -30, max: 200 })];
  fc.assert(
    fc.property(gap, gap, fc.option(someDay), fc.option(someDay), someDay, (indoors, growing, sown, snooze, now) => {
      const today = dayAt(Math.max(now, sown ?? now));
      const planned = {
        sowOn: dayAt(0),
        plantOutOn: dayAt(indoors),
        harvestFrom: dayAt(indoors + growing),
        harvestTo: null,
      };
      const [sownOn = null, snoozedUntil = null] = [sown, snooze].map((days) => (days === null ? null : dayAt(days)));
      const steps = stepsOf({ ...planned, sownOn, snoozedUntil, plantedOutOn: null, harvestBeganOn: null }, today);
      const open = steps.filter(({ isOpen }) => isOpen);
      expect(open).toHaveLength(sownOn ? 2 : 3);
      expect(open.slice(1).filter(({ dueOn }) => dueOn <= today)).toEqual([]);
      expect(steps.filter(({ dueOn, plannedOn }) => dueOn < plannedOn)).toEqual([]);
      expect(addDays(steps[1]!.dueOn, growing) <= steps[2]!.dueOn).toBe(true);
    }),
    { seed: 18 },
  );
});
