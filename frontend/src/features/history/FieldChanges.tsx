import { readTimings } from '@contract/crops';
import { readDay } from '@contract/days';
import { PROBLEM_KIND_LABELS } from '@contract/health';
import type { Message } from '@contract/message';
import { PLANT_STATUS_LABELS, SOURCE_TYPE_LABELS } from '@contract/vocabulary';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { formatDay } from '../../lib/dates';
import { say } from '../../lib/language';
import { CROP_NUMBER_LABELS, formatFrostDay, timingInWords } from '../crops/cropWords';
import type { FieldFaceFragment } from './history.generated';

const FIELD_NAMES: Partial<Record<string, Message>> = {
  displayName: msg`Name`,
  name: msg`Name`,
  number: msg`Number`,
  variety: msg`Variety`,
  source: msg`Source`,
  location: msg`Location`,
  parent: msg`Parent`,
  plant: msg`Plant`,
  plantedDate: msg`Planted`,
  plantedAbout: msg`Planted`,
  acquiredDate: msg`Acquired`,
  packetYear: msg`Packet year`,
  sowBy: msg`Sow by`,
  seedStock: msg`Seed stock`,
  formerNames: msg`Former names`,
  numberPattern: msg`Numbering`,
  choices: msg`Choices`,
  isPinned: msg`Pinned`,
  isInherited: msg`Inherited`,
  quantity: msg`Quantity`,
  status: msg`Status`,
  notes: msg`Notes`,
  note: msg`Note`,
  publicNote: msg`Public note`,
  isPublic: msg`Public page`,
  hasPublicPage: msg`Public page`,
  isPrivate: msg`Private`,
  tags: msg`Tags`,
  type: msg`Type`,
  website: msg`Website`,
  kind: msg`Kind`,
  date: msg`Date`,
  amount: msg`Amount`,
  unit: msg`Unit`,
  measured: msg`What was measured`,
  takenOn: msg`Taken on`,
  caption: msg`Caption`,
  isCover: msg`Cover photo`,
  repeat: msg`Repeat`,
  firstDueOn: msg`First due`,
  everyDays: msg`Days between`,
  seasonMonths: msg`Months of the season`,
  seasonEveryDays: msg`Days between, in the season`,
  snoozedUntil: msg`Snoozed until`,
  skippedThrough: msg`Skipped`,
  assignee: msg`Assigned to`,
  title: msg`What to do`,
  dueOn: msg`Due on`,
  doneOn: msg`Last done`,
  isFinished: msg`Finished`,
  isBed: msg`Bed`,
  lengthCm: msg`Length in centimetres`,
  widthCm: msg`Width in centimetres`,
  isOutside: msg`Outside`,
  seedsSown: msg`Seeds sown`,
  germinated: msg`Came up`,
  packet: msg`Packet`,
  sowOn: msg`Sow`,
  plantOutOn: msg`Plant out`,
  harvestFrom: msg`Harvest from`,
  harvestTo: msg`Harvest until`,
  sownOn: msg`Sown`,
  plantedOutOn: msg`Planted out`,
  harvestBeganOn: msg`First harvest`,
  isDropped: msg`Given up`,
  openedOn: msg`Noticed`,
  closedOn: msg`Over`,
  quarantine: msg`Quarantine`,
  home: msg`Goes back to`,
  seedParent: msg`Seed parent`,
  seedParentName: msg`Name of the seed parent`,
  pollenParent: msg`Pollen parent`,
  pollenParentName: msg`Name of the pollen parent`,
  pollinatedOn: msg`Pollinated`,
  harvestedOn: msg`Seed harvested`,
  endedOn: msg`Ended`,
  claimedAt: msg`Claimed`,
  role: msg`Role`,
  pin: msg`Pin`,
  corners: msg`Corners`,
  coordinates: msg`Coordinates`,
  picture: msg`Picture`,
  widthMetres: msg`From left to right`,
  lengthMetres: msg`From top to bottom`,
  introduction: msg`Introduction`,
  hasPublicMap: msg`Show the map`,
  isOnShow: msg`Garden page`,
  ...CROP_NUMBER_LABELS,
  timings: msg`Sowing times`,
  isTender: msg`Frost kills it`,
  lastFrost: msg`Last frost`,
  firstFrost: msg`First frost`,
  isFrostFree: msg`It never freezes here`,
};

const YES_NO = { true: msg`Yes`, false: msg`No` };
const VALUE_NAMES: Partial<Record<string, Partial<Record<string, Message>>>> = {
  status: PLANT_STATUS_LABELS,
  type: SOURCE_TYPE_LABELS,
  kind: PROBLEM_KIND_LABELS,
  isPublic: YES_NO,
  hasPublicPage: YES_NO,
  isPrivate: YES_NO,
  isCover: YES_NO,
  isFinished: YES_NO,
  isBed: YES_NO,
  isOutside: YES_NO,
  isDropped: YES_NO,
  isPinned: YES_NO,
  isInherited: YES_NO,
  hasPublicMap: YES_NO,
  isOnShow: YES_NO,
  isTender: YES_NO,
  isFrostFree: YES_NO,
};
const DAY_FIELDS = [
  'plantedDate',
  'date',
  'takenOn',
  'firstDueOn',
  'dueOn',
  'doneOn',
  'snoozedUntil',
  'skippedThrough',
  'claimedAt',
  'sowOn',
  'plantOutOn',
  'harvestFrom',
  'harvestTo',
  'sownOn',
  'plantedOutOn',
  'harvestBeganOn',
  'openedOn',
  'closedOn',
  'pollinatedOn',
  'harvestedOn',
  'endedOn',
];

export function fieldName({ name, isExtra }: FieldFaceFragment): string {
  const known = !isExtra && FIELD_NAMES[name];
  return known ? say(known) : name;
}

function valueOf({ name, isExtra }: FieldFaceFragment, value: string | null): string {
  if (value === null) return t`nothing`;
  if (isExtra) return value;
  if (name === 'timings') return readTimings(value)?.map(timingInWords).join('; ') ?? value;
  if (name === 'lastFrost' || name === 'firstFrost') return formatFrostDay(value);
  const [word, day] = [VALUE_NAMES[name]?.[value], DAY_FIELDS.includes(name) && readDay(value)];
  if (word) return say(word);
  return day ? formatDay(day) : value;
}

/** Each field, from what to what. */
export function FieldChanges({ fields }: { fields: readonly FieldFaceFragment[] }): ReactElement {
  return (
    <>
      {fields.map((field) => (
        <Typography key={`${field.isExtra} ${field.name}`} variant="body2" sx={{ overflowWrap: 'anywhere' }}>
          <Box component="span" sx={{ color: 'text.secondary' }}>
            {fieldName(field)}: <del>{valueOf(field, field.before)}</del> →
          </Box>{' '}
          <Box component="ins" sx={{ textDecoration: 'none' }}>
            {valueOf(field, field.after)}
          </Box>
        </Typography>
      ))}
    </>
  );
}
