// The catalogue's crops, whose file `docs/developers/catalogue-data.md` describes.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { type CropValues, readTimings } from '../../contract/crops';
import { groupBy } from '../../contract/groups';
import { SetupError } from '../../platform/errors';
import { PACKAGE_ROOT } from '../../platform/package-info';
import { listOf } from '../taxonomy/starter-lines';
import type { PlantVariety } from '../taxonomy/variety.entity';

export interface CatalogueCrop {
  botanicalName: string;
  /** If there are any, the line is only for varieties whose common name starts with one of these. */
  commonNames: string[];
  values: CropValues;
}

export function readCrops(): CatalogueCrop[] {
  const file = readFileSync(path.join(PACKAGE_ROOT, 'backend/data/crops.txt'));
  const lines = parse(file, { delimiter: '|', comment: '#', trim: true, skipEmptyLines: true });
  return lines.map(([name = '', text = '', germination, harvest, weeks, spacing, seedLife, frost]) => {
    const [botanicalName = '', commonNames] = name.split(':');
    const timings = readTimings(text);
    if (!timings) throw new SetupError(`The timings of ${name} in crops.txt cannot be read.`);
    const values = {
      timings,
      daysToGermination: Number(germination) || null,
      daysToHarvest: Number(harvest) || null,
      harvestWeeks: Number(weeks) || null,
      spacingCm: Number(spacing) || null,
      seedLifeYears: Number(seedLife) || null,
      isTender: frost === 'tender',
    };
    return { botanicalName, commonNames: listOf(commonNames), values };
  });
}

let byName: Map<string, CatalogueCrop[]> | undefined;

/** The line of a variety's lowest rank that has one. Its old names count too, so a renamed crop keeps its values. */
export function catalogueCropOf(variety: PlantVariety): CatalogueCrop | undefined {
  byName ??= groupBy(readCrops(), ({ botanicalName }) => botanicalName);
  const { genus, species, subspecies } = nameOfVariety(variety);
  const oldNames = variety.synonyms.map((name) => name.replace(/ '.*$/, ''));
  for (const name of [formatName({ genus, species, subspecies }), formatName({ genus, species }), ...oldNames]) {
    const found = byName
      .get(name)
      ?.findLast(
        ({ commonNames }) =>
          commonNames.length === 0 || commonNames.some((each) => variety.primaryCommonName.startsWith(each)),
      );
    if (found) return found;
  }
  return undefined;
}
