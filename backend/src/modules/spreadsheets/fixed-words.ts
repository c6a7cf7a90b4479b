// These words are part of the file format. They stay the same whatever a screen says, so any account can import an export.
import type { ImportField } from '../../contract/imports';
import type { PlantStatus, SourceType } from '../../contract/vocabulary';

export const HEADINGS: Record<ImportField, string> = {
  displayName: 'Name',
  commonName: 'Common name',
  botanicalName: 'Botanical name',
  genus: 'Genus',
  species: 'Species',
  subspecies: 'Subspecies',
  cultivar: 'Cultivar',
  number: 'Number',
  quantity: 'Quantity',
  status: 'Status',
  plantedDate: 'Planted date',
  acquiredDate: 'Acquired date',
  formerNames: 'Former names',
  packetYear: 'Packet year',
  sowBy: 'Sow by',
  seedStock: 'Seed stock',
  location: 'Location',
  source: 'Source',
  sourceType: 'Source type',
  sourceWebsite: 'Source website',
  tags: 'Tags',
  notes: 'Notes',
  publicNote: 'Public note',
  isPublic: 'Public',
  id: 'Sprigbook ID',
  parentId: 'Sprigbook parent ID',
  version: 'Sprigbook version',
  extra: 'Extra field',
};

export const STATUS_CELLS: Record<PlantStatus, string> = {
  SEED: 'Seed',
  GROWING: 'Growing',
  DORMANT: 'Dormant',
  FINISHED: 'Finished',
  DEAD: 'Dead',
  GIVEN_AWAY: 'Given away',
  MISSING: 'Missing',
};

export const SOURCE_TYPE_CELLS: Record<SourceType, string> = {
  NURSERY: 'Nursery',
  SEED_COMPANY: 'Seed Company',
  ONLINE_RETAILER: 'Online Retailer',
  LOCAL_GARDEN_CENTER: 'Garden Center',
  PERSONAL_COLLECTION: 'Personal Collection',
  OTHER: 'Other',
};
