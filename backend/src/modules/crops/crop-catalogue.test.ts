import { CROP_NUMBERS, endsBeforeItBegins } from '../../contract/crops';
import { keysOf } from '../../contract/keys';
import { windowsBeginningIn } from '../../contract/sowing-windows';
import { bundledFiles } from '../taxonomy/starter-file';
import { readCrops } from './crop-catalogue';

const crops = readCrops();
const namesOf = (isWrong: (crop: (typeof crops)[number]) => boolean) =>
  crops.filter(isWrong).map(({ botanicalName }) => botanicalName);

test('there are at least 150 crops, and the starter catalogue has each', async () => {
  const lines = `\n${Object.values(await bundledFiles()).join('\n')}`.replaceAll('\n', ' \n');
  expect(crops.filter(({ values }) => values.seedLifeYears).length).toBeGreaterThanOrEqual(150);
  expect(namesOf(({ botanicalName }) => !lines.includes(`\n${botanicalName} `))).toEqual([]);
});

test('a crop has its numbers, within the limits of the form', () => {
  for (const name of keysOf(CROP_NUMBERS)) {
    const [min, max] = CROP_NUMBERS[name];
    const missing = name === 'seedLifeYears' ? min : 0;
    expect(namesOf(({ values }) => (values[name] ?? missing) < min || (values[name] ?? 0) > max)).toEqual([]);
  }
});

test('what is sown indoors is planted out, and only potatoes are tender and outside before the last frost', () => {
  expect(
    namesOf(({ values: { timings } }) =>
      timings!.some(
        (each, at) =>
          endsBeforeItBegins(each) || (each.step === 'SOW_INDOORS' && timings![at + 1]?.step !== 'PLANT_OUT'),
      ),
    ),
  ).toEqual([]);
  expect(
    namesOf(
      ({ values }) =>
        values.isTender === true &&
        values.timings!.some(({ step, from }) => step !== 'SOW_INDOORS' && from.frost === 'LAST' && from.weeks < -1),
    ),
  ).toEqual(['Solanum tuberosum']);
});

test('every crop can be harvested in a season of 200 days', () => {
  const climate = { lastFrost: '04-15', firstFrost: '11-01', isFrostFree: false };
  expect(
    namesOf(({ values }) => !windowsBeginningIn(values, climate, 2030).some(({ step }) => step === 'HARVEST')),
  ).toEqual([]);
});
