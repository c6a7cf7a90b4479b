import { CARE_KINDS, CARE_WORDS } from '@contract/care';
import { plural, t } from '@lingui/core/macro';
import { formatDay, formatInstant } from '../../lib/dates';
import { say } from '../../lib/language';
import type { Effect, RecordKind } from '../../lib/schema.generated';
import type { RecordFaceFragment } from '../bin/bin.generated';
import { careLabel } from '../journal/announceLogged';
import type { ActionFaceFragment, ChangeFaceFragment } from './history.generated';

const careKindOf = (record: RecordFaceFragment | null | undefined): (typeof CARE_KINDS)[number] | undefined =>
  CARE_KINDS.find((kind) => kind === record?.name);

/** `name` is the record's, or its plant's if it is a part of one. */
const TITLES: Record<RecordKind, (count: number, name: string) => Record<Effect, string>> = {
  PLANT: (count, name) => ({
    INSERT: plural(count, { 1: `Added ${name}`, other: 'Added # plants' }),
    UPDATE: plural(count, { 1: `Changed ${name}`, other: 'Changed # plants' }),
    DELETE: plural(count, { 1: `Deleted ${name}`, other: 'Deleted # plants' }),
  }),
  LOCATION: (count, name) => ({
    INSERT: plural(count, { 1: `Added the location ${name}`, other: 'Added # locations' }),
    UPDATE: plural(count, { 1: `Changed the location ${name}`, other: 'Changed # locations' }),
    DELETE: plural(count, { 1: `Deleted the location ${name}`, other: 'Deleted # locations' }),
  }),
  SOURCE: (count, name) => ({
    INSERT: plural(count, { 1: `Added the source ${name}`, other: 'Added # sources' }),
    UPDATE: plural(count, { 1: `Changed the source ${name}`, other: 'Changed # sources' }),
    DELETE: plural(count, { 1: `Deleted the source ${name}`, other: 'Deleted # sources' }),
  }),
  FIELD: (count, name) => ({
    INSERT: plural(count, { 1: `Added the field ${name}`, other: 'Added # fields' }),
    UPDATE: plural(count, { 1: `Changed the field ${name}`, other: 'Changed # fields' }),
    DELETE: plural(count, { 1: `Deleted the field ${name}`, other: 'Deleted # fields' }),
  }),
  PHOTO: (count, name) => ({
    INSERT: plural(count, { 1: `Added a photo of ${name}`, other: 'Added # photos' }),
    UPDATE: plural(count, { 1: `Changed a photo of ${name}`, other: 'Changed # photos' }),
    DELETE: plural(count, { 1: `Deleted a photo of ${name}`, other: 'Deleted # photos' }),
  }),
  ATTACHMENT: (count, name) => ({
    INSERT: plural(count, { 1: `Attached a PDF to ${name}`, other: 'Attached # PDFs' }),
    UPDATE: plural(count, { 1: `Renamed an attachment of ${name}`, other: 'Renamed # attachments' }),
    DELETE: plural(count, { 1: `Deleted an attachment of ${name}`, other: 'Deleted # attachments' }),
  }),
  ENTRY: (count, name) => ({
    INSERT: plural(count, { 1: `Added a journal entry for ${name}`, other: 'Added # journal entries' }),
    UPDATE: plural(count, { 1: `Changed a journal entry for ${name}`, other: 'Changed # journal entries' }),
    DELETE: plural(count, { 1: `Deleted a journal entry for ${name}`, other: 'Deleted # journal entries' }),
  }),
  SCHEDULE: (count, name) => ({
    INSERT: plural(count, { 1: `Added a schedule for ${name}`, other: 'Added # schedules' }),
    UPDATE: plural(count, { 1: `Changed a schedule for ${name}`, other: 'Changed # schedules' }),
    DELETE: plural(count, { 1: `Deleted a schedule for ${name}`, other: 'Deleted # schedules' }),
  }),
  CHORE: (count, name) => ({
    INSERT: plural(count, { 1: `Added the task ${name}`, other: 'Added # tasks' }),
    UPDATE: plural(count, { 1: `Changed the task ${name}`, other: 'Changed # tasks' }),
    DELETE: plural(count, { 1: `Deleted the task ${name}`, other: 'Deleted # tasks' }),
  }),
  PAST_CROP: (count, name) => ({
    INSERT: plural(count, { 1: `Added ${name} to a bed’s past`, other: 'Added # past crops' }),
    UPDATE: plural(count, { 1: `Changed the past crop ${name}`, other: 'Changed # past crops' }),
    DELETE: plural(count, { 1: `Took ${name} off a bed’s past`, other: 'Deleted # past crops' }),
  }),
  LOCATION_NOTE: (count) => ({
    INSERT: plural(count, { 1: 'Added a garden note', other: 'Added # garden notes' }),
    UPDATE: plural(count, { 1: 'Changed a garden note', other: 'Changed # garden notes' }),
    DELETE: plural(count, { 1: 'Deleted a garden note', other: 'Deleted # garden notes' }),
  }),
  SOWING: (count, name) => ({
    INSERT: plural(count, { 1: `Added a sowing of ${name}`, other: 'Added # sowings' }),
    UPDATE: plural(count, { 1: `Changed a sowing of ${name}`, other: 'Changed # sowings' }),
    DELETE: plural(count, { 1: `Deleted a sowing of ${name}`, other: 'Deleted # sowings' }),
  }),
  PROBLEM: (count, name) => ({
    INSERT: plural(count, { 1: `Reported the problem ${name}`, other: 'Reported # problems' }),
    UPDATE: plural(count, { 1: `Changed the problem ${name}`, other: 'Changed # problems' }),
    DELETE: plural(count, { 1: `Deleted the problem ${name}`, other: 'Deleted # problems' }),
  }),
  AFFECTED_PLANT: (count, name) => ({
    INSERT: plural(count, { 1: `Reported a problem of ${name}`, other: 'Added # plants to a problem' }),
    UPDATE: plural(count, { 1: `Changed the quarantine of ${name}`, other: 'Changed the quarantine of # plants' }),
    DELETE: plural(count, { 1: `Took ${name} off a problem`, other: 'Took # plants off a problem' }),
  }),
  CROSS: (count, name) => ({
    INSERT: plural(count, { 1: `Recorded the cross ${name}`, other: 'Recorded # crosses' }),
    UPDATE: plural(count, { 1: `Changed the cross ${name}`, other: 'Changed # crosses' }),
    DELETE: plural(count, { 1: `Deleted the cross ${name}`, other: 'Deleted # crosses' }),
  }),
  SEEDLING: (count, name) => ({
    INSERT: plural(count, { 1: `Added ${name} to a cross`, other: 'Added # plants to a cross' }),
    UPDATE: plural(count, { 1: `Changed the parents of ${name}`, other: 'Changed the parents of # plants' }),
    DELETE: plural(count, { 1: `Took ${name} off a cross`, other: 'Took # plants off a cross' }),
  }),
  PLANNED_SOWING: (count, name) => ({
    INSERT: plural(count, { 1: `Planned a sowing of ${name}`, other: 'Planned # sowings' }),
    UPDATE: plural(count, { 1: `Changed the plan for ${name}`, other: 'Changed # planned sowings' }),
    DELETE: plural(count, { 1: `Took ${name} out of the plan`, other: 'Deleted # planned sowings' }),
  }),
  WISH: (count, name) => ({
    INSERT: plural(count, { 1: `Wished for ${name}`, other: 'Added # wishes' }),
    UPDATE: plural(count, { 1: `Changed the wish for ${name}`, other: 'Changed # wishes' }),
    DELETE: plural(count, { 1: `Took ${name} off the wishlist`, other: 'Deleted # wishes' }),
  }),
  CROP: (_count, name) => ({
    INSERT: t`Changed how ${name} is grown`,
    UPDATE: t`Changed how ${name} is grown`,
    DELETE: t`Went back to the usual values for ${name}`,
  }),
  MAP: () => ({ INSERT: t`Changed the map`, UPDATE: t`Changed the map`, DELETE: t`Went back to the plain map` }),
  SHAPE: (_count, name) => ({
    INSERT: t`Drew ${name} on the map`,
    UPDATE: t`Changed the shape of ${name}`,
    DELETE: t`Took ${name} off the map`,
  }),
  POSITION: (_count, name) => ({
    INSERT: t`Recorded the position of ${name}`,
    UPDATE: t`Changed the position of ${name}`,
    DELETE: t`Took ${name} off the map`,
  }),
  STOCK_TAKE: () => ({
    INSERT: t`Began a stock-take`,
    UPDATE: t`Finished a stock-take`,
    DELETE: t`Deleted a stock-take`,
  }),
  GIFT: (_count, name) => ({
    INSERT: t`Made a gift label for ${name}`,
    UPDATE: t`Changed a gift of ${name}`,
    DELETE: t`Withdrew a gift of ${name}`,
  }),
  LABEL: () => ({ INSERT: t`Made a QR code`, UPDATE: t`Attached a label`, DELETE: t`Removed a QR code` }),
  MEMBER: (_count, name) => ({
    INSERT: t`${name} joined`,
    UPDATE: t`Changed the role of ${name}`,
    DELETE: t`${name} is no longer a member`,
  }),
  COLLECTION: () => ({
    INSERT: t`Began the collection`,
    UPDATE: t`Changed the collection's settings`,
    DELETE: t`Deleted the collection`,
  }),
};

/** One in the inbox, or of a location or the garden. */
const plantlessPhotoTitles = (count: number): Record<Effect, string> => ({
  INSERT: plural(count, { 1: 'Added a photo', other: 'Added # photos' }),
  UPDATE: plural(count, { 1: 'Changed a photo', other: 'Changed # photos' }),
  DELETE: plural(count, { 1: 'Deleted a photo', other: 'Deleted # photos' }),
});

/** "Changed Fig", or "Deleted 50 plants" when it is the first of so many. */
export function changeTitle(change: ChangeFaceFragment, { kind }: ActionFaceFragment, count = 1): string {
  const { recordKind, effect, record, plant } = change;
  if (recordKind === 'PHOTO' && !plant) return plantlessPhotoTitles(count)[effect];
  if (recordKind === 'LOCATION_NOTE') return TITLES[recordKind](count, '')[effect];
  const name = plant?.name ?? record?.name ?? t`A former member`;
  if (kind === 'RESTORE' && effect === 'INSERT') {
    const restored = recordKind === 'PLANT' ? name : `${name} · ${kindName(recordKind)}`;
    return recordKind === 'PLANT'
      ? plural(count, { 1: `Restored ${restored}`, other: 'Restored # plants' })
      : plural(count, { 1: `Restored ${restored}`, other: 'Restored # things' });
  }
  const care = recordKind === 'ENTRY' && effect === 'INSERT' && careKindOf(record);
  return care ? careLabel(care, count, name) : TITLES[recordKind](count, name)[effect];
}

/** What tells one entry, schedule or photo of a plant from another: "Watered · 3 May 2025 · Soaked". */
export function partDetail(kind: RecordKind, record: RecordFaceFragment | null | undefined): string {
  const care = (kind === 'ENTRY' || kind === 'SCHEDULE') && careKindOf(record);
  const what = kind === 'ATTACHMENT' ? record?.name : care && say(CARE_WORDS[care][kind === 'ENTRY' ? 'done' : 'todo']);
  return [what, record?.day && formatDay(record.day), record?.note].filter(Boolean).join(' · ');
}

export const kindName = (kind: RecordKind): string =>
  ({
    PLANT: t`Plant`,
    LOCATION: t`Location`,
    SOURCE: t`Source`,
    FIELD: t`Field`,
    PHOTO: t`Photo`,
    ATTACHMENT: t`Attachment`,
    ENTRY: t`Journal entry`,
    SCHEDULE: t`Schedule`,
    CHORE: t`Task`,
    PAST_CROP: t`Past crop`,
    LOCATION_NOTE: t`Garden note`,
    SOWING: t`Sowing`,
    PROBLEM: t`Problem`,
    AFFECTED_PLANT: t`Part in a problem`,
    CROSS: t`Cross`,
    SEEDLING: t`Place in a cross`,
    PLANNED_SOWING: t`Planned sowing`,
    WISH: t`Wish`,
    CROP: t`Values of a crop`,
    MAP: t`Map`,
    SHAPE: t`Shape on the map`,
    POSITION: t`Position`,
    STOCK_TAKE: t`Stock-take`,
    GIFT: t`Gift`,
    LABEL: t`Label`,
    MEMBER: t`Member`,
    COLLECTION: t`Collection`,
  })[kind];

/** "anna · with the token Sensor · 3 May 2025, 14:02". */
export function byline({ actorName, way, tokenName, kind, at }: ActionFaceFragment): string {
  const through = {
    APP: undefined,
    TOKEN: t`with the token ${{ tokenName: tokenName ?? '' }}`,
    COMMAND: t`on the command line`,
    SITTER: t`with a sitter's link`,
    SERVER: t`by the server`,
  }[way];
  const how = kind === 'IMPORT' ? t`in an import` : kind === 'RESTORE' && t`putting things back`;
  return [actorName, how, through, formatInstant(at)].filter(Boolean).join(' · ');
}
