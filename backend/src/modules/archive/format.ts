import {
  FormatRegistry,
  type Static,
  type TObject,
  type TProperties,
  type TSchema,
  type TString,
  Type,
} from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { CARE_KINDS, CARE_LIMITS, careChecks, type JournalKind } from '../../contract/care';
import { atMost, type Check, checks, firstOf } from '../../contract/checks';
import { readCodeId } from '../../contract/codes';
import { readDay } from '../../contract/days';
import { keysOf } from '../../contract/keys';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { ALL_UNITS } from '../../contract/units';
import { GROWTH_PATTERNS, PLANT_STATUS_LABELS, SOURCE_TYPE_LABELS } from '../../contract/vocabulary';
import { isUuid } from '../../platform/access';
import { Nullable } from '../../platform/http/route';
import { english } from '../../platform/language';
import { MOST_GENERATIONS } from '../gifts/descent';
import { RepeatEnum } from '../schedules/schedule.entity';

export const MANIFEST = 'collection.json';
export const FORMAT = 'sprigbook-collection';
/** Raise it when an older release could no longer read the zip, and keep reading the earlier ones. */
export const FORMAT_VERSION = 1;

export const partEntry = (name: PartName): string => `${name}.jsonl`;
export const photoEntry = (id: string): string => `photos/${id}.jpg`;

function formatted(format: string, holds: (text: string) => boolean): TString {
  FormatRegistry.Set(format, holds);
  return Type.String({ format });
}
const checksByFormat = new Map<unknown, Check>();

function passing(format: string, check: Check): TString {
  checksByFormat.set(format, check);
  return formatted(format, (text) => !check(text));
}
const checked = (name: keyof typeof checks): TString => passing(name, checks[name]);
const among = <T extends string>(values: readonly T[]): ReturnType<typeof Type.Enum<T, Record<string, T>>> =>
  Type.Enum(Object.fromEntries(values.map((value) => [value, value])));

const Id = formatted('id', (text) => isUuid(text) && text === text.toLowerCase());
/** Made of several ranks, each with a limit of its own. */
const BotanicalName = passing('botanical name', firstOf(atMost(1000, msg('Name too long'))));
const Day = formatted('day', (text) => readDay(text) === text);
/** Leaves room for counting onwards and for time zones, within years of four digits. */
const isInRange = (text: string): boolean => text >= '1800' && text < '9000';
const CareDay = formatted('care day', (text) => readDay(text) === text && isInRange(text));
const Instant = formatted(
  'instant',
  (text) => readDay(text) !== undefined && isInRange(text) && !Number.isNaN(Date.parse(text)),
);
const Count = Type.Integer({ minimum: 0, maximum: MAX_COUNT.quantity });
const Interval = Nullable(Type.Integer({ minimum: 1, maximum: CARE_LIMITS.everyDays }));
const Deferral = Type.Object({
  skippedThrough: Type.Optional(CareDay),
  snooze: Type.Optional(Type.Object({ from: CareDay, until: CareDay, lastDone: Type.Optional(Nullable(CareDay)) })),
});
const ofPlant = <T extends TProperties>(properties: T): TObject<T & { id: TString; plantId: TString }> =>
  Type.Object({ id: Id, plantId: Id, ...properties });

/** Each is a file `<name>.jsonl`, with one record a line. */
export const PARTS = {
  varieties: Type.Object({
    id: Id,
    genus: checked('genusName'),
    family: Nullable(checked('family')),
    species: checked('speciesName'),
    subspecies: Nullable(checked('subspecies')),
    cultivar: Nullable(checked('cultivarName')),
    commonName: checked('commonName'),
    alternativeNames: Type.Array(checked('otherName'), { maxItems: MAX_COUNT.names }),
    plantType: Nullable(checked('plantType')),
    category: Nullable(checked('category')),
    growthPattern: Nullable(among(GROWTH_PATTERNS)),
    tags: Type.Array(checked('tag'), { maxItems: MAX_COUNT.tags }),
    waterEveryDays: Interval,
    synonyms: Type.Optional(Type.Array(BotanicalName, { maxItems: MAX_COUNT.names })),
  }),
  sources: Type.Object({
    id: Id,
    name: checked('sourceName'),
    type: among(keysOf(SOURCE_TYPE_LABELS)),
    website: Nullable(checked('website')),
  }),
  locations: Type.Object({ id: Id, parentId: Nullable(Id), name: checked('locationName') }),
  plants: Type.Object({
    id: Id,
    number: checked('plantNumber'),
    displayName: checked('displayName'),
    plantVarietyId: Nullable(Id),
    sourceId: Nullable(Id),
    locationId: Nullable(Id),
    parentId: Nullable(Id),
    plantedDate: Nullable(Day),
    quantity: Count,
    status: among(keysOf(PLANT_STATUS_LABELS)),
    notes: Nullable(checked('notes')),
    publicNote: Nullable(checked('publicNote')),
    isPublic: Type.Boolean(),
    tags: Type.Array(checked('tag'), { maxItems: MAX_COUNT.tags }),
    extraFields: Type.Array(Type.Object({ name: checked('extraFieldName'), value: checked('extraFieldValue') }), {
      maxItems: MAX_COUNT.extraFields,
    }),
    createdAt: Instant,
  }),
  codes: Type.Object({
    id: formatted('code', (text) => readCodeId(text) === text),
    plantId: Nullable(Id),
    sourceId: Nullable(Id),
    attachedAt: Nullable(Instant),
    printedAt: Nullable(Instant),
    createdAt: Instant,
  }),
  schedules: ofPlant({
    kind: among(CARE_KINDS),
    note: Nullable(passing('task note', careChecks.taskNote)),
    repeat: among(Object.values(RepeatEnum)),
    firstDueOn: CareDay,
    everyDays: Interval,
    seasonMonths: Type.Array(Type.Integer({ minimum: 1, maximum: 12 }), { uniqueItems: true }),
    seasonEveryDays: Interval,
    countsFrom: CareDay,
    startedAt: Instant,
    followsJournal: Type.Optional(Nullable(Type.Boolean())),
    deferral: Deferral,
    earlierDeferral: Deferral,
    dueOn: CareDay,
    isFinished: Type.Boolean(),
  }),
  journal: ofPlant({
    kind: among<JournalKind>([...CARE_KINDS, 'STATUS', 'MOVE']),
    date: CareDay,
    note: Nullable(passing('entry note', careChecks.entryNote)),
    amount: Nullable(Type.Number({ minimum: 0, maximum: CARE_LIMITS.amount })),
    unit: Nullable(among(ALL_UNITS)),
    measured: Nullable(passing('measured', careChecks.measured)),
    changedFrom: Nullable(checked('locationName')),
    changedTo: Nullable(checked('locationName')),
    scheduleId: Nullable(Id),
    wasDueOn: Nullable(CareDay),
    photoIds: Type.Optional(Type.Array(Id, { uniqueItems: true, maxItems: CARE_LIMITS.photos })),
    createdAt: Instant,
  }),
  sowings: ofPlant({ sownOn: Day, seedsSown: Count, germinated: Nullable(Count), createdAt: Instant }),
  photos: ofPlant({ takenOn: Day, isCover: Type.Boolean(), createdAt: Instant }),
  descent: Type.Object({
    plantId: Id,
    forebears: Type.Array(
      Type.Object({
        displayName: checked('displayName'),
        botanicalName: Nullable(BotanicalName),
        plantedDate: Nullable(Day),
        handedOnDate: Nullable(Day),
      }),
      { maxItems: MOST_GENERATIONS },
    ),
  }),
};

export type PartName = keyof typeof PARTS;
export type Contents = { [Name in PartName]: Array<Static<(typeof PARTS)[Name]>> };

/** Names the first field of a record that breaks its rules, and says why in a form's words where there are some. */
export function complaintAbout(schema: TSchema, record: unknown): string {
  const outer = Value.Errors(schema, record).First();
  // A field that may be null has its own fault inside.
  const fault = outer?.errors[0]?.First() ?? outer;
  const reason = typeof fault?.value === 'string' && checksByFormat.get(fault.schema['format'])?.(fault.value);
  return `${outer?.path.slice(1)} is not valid${reason ? ` (${english(reason)})` : ''}`;
}
