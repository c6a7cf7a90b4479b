import { msg } from './message';

/** The tables whose rows a gardener would name, and what the API calls each. */
export const RECORD_KINDS = {
  plant: 'PLANT',
  location: 'LOCATION',
  plant_source: 'SOURCE',
  field: 'FIELD',
  photo: 'PHOTO',
  attachment: 'ATTACHMENT',
  journal_entry: 'ENTRY',
  care_schedule: 'SCHEDULE',
  chore: 'CHORE',
  location_note: 'LOCATION_NOTE',
  past_crop: 'PAST_CROP',
  sowing: 'SOWING',
  planned_sowing: 'PLANNED_SOWING',
  problem: 'PROBLEM',
  affected_plant: 'AFFECTED_PLANT',
  plant_cross: 'CROSS',
  seedling: 'SEEDLING',
  wish: 'WISH',
  own_crop: 'CROP',
  garden_map: 'MAP',
  map_shape: 'SHAPE',
  plant_position: 'POSITION',
  stock_take: 'STOCK_TAKE',
  gift: 'GIFT',
  qr_code: 'LABEL',
  membership: 'MEMBER',
  collection: 'COLLECTION',
} as const;
export type RecordTable = keyof typeof RECORD_KINDS;
export type RecordKind = (typeof RECORD_KINDS)[RecordTable];

export const ACTION_KIND_LABELS = {
  ADD: msg('Additions'),
  EDIT: msg('Edits'),
  DELETE: msg('Deletions'),
  CARE: msg('Care'),
  SCHEDULE: msg('Schedules'),
  PHOTO: msg('Photos'),
  IMPORT: msg('Imports'),
  RESTORE: msg('Restores and reverts'),
  SHARING: msg('Sharing'),
} as const;
export type ActionKind = keyof typeof ACTION_KIND_LABELS;

/** To delete more plants than this in the app, their number must be typed. */
export const DELETED_UNASKED = 20;
