import { type Check, checks } from '@contract/checks';
import { MAX_COUNT } from '@contract/limits';
import type { Message } from '@contract/message';
import { NOT_A_DATE } from '@contract/messages';
import { readPartialDate } from '@contract/partial-dates';
import { NOT_A_STOCK, NOT_A_YEAR, readPacketYear, readSowBy, readStock } from '@contract/seeds';
import type { PlantStatus } from '@contract/vocabulary';
import { msg } from '@lingui/core/macro';
import { array, object } from 'yup';
import { dateOrder } from '../../lib/dates';
import { LOCALE } from '../../lib/locale';
import type { CreatePlantInput, ExtraFieldInput } from '../../lib/schema.generated';
import { checked } from '../../lib/validation';
import type { LocationNameFragment } from '../locations/locations.generated';
import type { SourceNameFragment } from '../sources/sources.generated';
import type { VarietyDetailsFragment } from '../varieties/varieties.generated';
import type { PlantDetailsFragment } from './plants.generated';

/** `isAdded` marks a row whose name is being typed, which must not turn into a field's input under the fingers. */
export type ExtraValue = ExtraFieldInput & { isAdded?: true };

export interface PlantValues {
  variety: VarietyDetailsFragment | null;
  source: SourceNameFragment | null;
  location: LocationNameFragment | null;
  displayName: string;
  plantedDate: string;
  plantedAbout: string;
  acquiredDate: string;
  packetYear: string;
  sowBy: string;
  seedStock: string;
  formerNames: string[];
  notes: string;
  number: string;
  quantity: string;
  status: PlantStatus;
  tags: string[];
  publicNote: string;
  isPublic: boolean;
  extraFields: ExtraValue[];
}

export const NEW_PLANT: PlantValues = {
  variety: null,
  source: null,
  location: null,
  displayName: '',
  plantedDate: '',
  plantedAbout: '',
  acquiredDate: '',
  packetYear: '',
  sowBy: '',
  seedStock: '',
  formerNames: [],
  notes: '',
  number: '',
  quantity: '1',
  status: 'GROWING',
  tags: [],
  publicNote: '',
  isPublic: true,
  extraFields: [],
};

/** "Save and add another" keeps what a batch of plants has in common. */
export const nextPlant = ({ source, location, plantedDate, plantedAbout, acquiredDate }: PlantValues): PlantValues => ({
  ...NEW_PLANT,
  source,
  location,
  plantedDate,
  plantedAbout,
  acquiredDate,
});

export const quantityProblem = (text: string): Message | undefined =>
  /^\s*\d+\s*$/.test(text) && Number(text) <= MAX_COUNT.quantity
    ? undefined
    : msg`Quantity must be a whole number from 0 to ${{ most: MAX_COUNT.quantity.toLocaleString(LOCALE) }}`;

const unreadable =
  (read: (text: string) => unknown, problem: Message): Check =>
  (text) =>
    text.trim() && read(text) === undefined ? problem : undefined;

const dateProblem = unreadable((text) => readPartialDate(text, dateOrder), NOT_A_DATE);

export const plantSchema = object({
  displayName: checked(checks.displayName),
  notes: checked(checks.notes),
  number: checked(checks.plantNumber),
  quantity: checked(quantityProblem),
  tags: array(checked(checks.tag)),
  formerNames: array(checked(checks.displayName)),
  plantedAbout: checked(dateProblem),
  acquiredDate: checked(dateProblem),
  packetYear: checked(unreadable(readPacketYear, NOT_A_YEAR)),
  sowBy: checked(unreadable((text) => readSowBy(text, dateOrder), NOT_A_DATE)),
  seedStock: checked(unreadable(readStock, NOT_A_STOCK)),
  publicNote: checked(checks.publicNote),
  extraFields: array(object({ name: checked(checks.extraFieldName), value: checked(checks.extraFieldValue) })),
});

export function plantValues(plant: PlantDetailsFragment): PlantValues {
  const { variety, source, location, displayName, number, status, tags, isPublic } = plant;
  return {
    variety,
    source,
    location,
    displayName,
    number,
    status,
    tags,
    isPublic,
    plantedDate: plant.plantedDate ?? '',
    plantedAbout: plant.plantedAbout ?? '',
    acquiredDate: plant.acquiredDate ?? '',
    packetYear: String(plant.packetYear ?? ''),
    sowBy: plant.sowBy ?? '',
    seedStock: plant.seedStock ?? '',
    formerNames: plant.formerNames,
    notes: plant.notes ?? '',
    quantity: String(plant.quantity),
    publicNote: plant.publicNote ?? '',
    extraFields: plant.extraFields.map(({ name, value }) => ({ name, value })),
  };
}

/** Every field is required here, so that a new one does not compile until the form sends it. */
export function plantInput(values: PlantValues): Required<Omit<CreatePlantInput, 'parentId'>> {
  const { status, tags, isPublic, formerNames } = values;
  return {
    displayName: values.displayName.trim(),
    plantVarietyId: values.variety?.id ?? null,
    sourceId: values.source?.id ?? null,
    locationId: values.location?.id ?? null,
    plantedDate: values.plantedDate || null,
    plantedAbout: (!values.plantedDate && readPartialDate(values.plantedAbout, dateOrder)) || null,
    acquiredDate: readPartialDate(values.acquiredDate, dateOrder) ?? null,
    packetYear: readPacketYear(values.packetYear) ?? null,
    sowBy: readSowBy(values.sowBy, dateOrder) ?? null,
    seedStock: readStock(values.seedStock) ?? null,
    formerNames,
    notes: values.notes.trim() || null,
    number: values.number.trim() || null,
    quantity: Number(values.quantity),
    publicNote: values.publicNote.trim() || null,
    status,
    tags,
    isPublic,
    extraFields: values.extraFields.map(({ name, value }) => ({ name, value })),
  };
}
