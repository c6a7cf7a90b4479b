import { isTimeZone } from './days';
import { MAX_LENGTH, MIN_LENGTH } from './limits';
import { type Message, msg } from './message';
import { isStorable, lengthOf } from './text';

/** Says what is wrong with a value, or nothing. Yup and class-validator both call these, so they agree. */
export type Check = (value: string) => Message | undefined;

const rule =
  (holds: (value: string) => boolean, message: Message): Check =>
  (value) =>
    holds(value) ? undefined : message;

export const required = (message: Message): Check => rule((value) => value.trim() !== '', message);

export const atMost = (length: number, message: Message): Check => rule((value) => lengthOf(value) <= length, message);

const atLeast = (length: number, message: Message): Check => rule((value) => lengthOf(value) >= length, message);

const storable = rule(isStorable, msg('Text contains a character that cannot be stored'));

/** The first complaint of several checks. Text that cannot be stored always fails. */
export const firstOf =
  (...all: Check[]): Check =>
  (value) => {
    for (const check of [...all, storable]) {
      const message = check(value);
      if (message !== undefined) return message;
    }
    return undefined;
  };

export function isEmail(value: string): boolean {
  return (
    value.length <= MAX_LENGTH.email && /^[^\s\p{Cc}@<>(),;:"\\[\]]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+$/u.test(value)
  );
}

function isWebsite(value: string): boolean {
  return (
    value.length <= MAX_LENGTH.website && /^https?:\/\/[^\s\p{Cc}/\\][^\s\p{Cc}]*$/iu.test(value) && URL.canParse(value)
  );
}

/** `abc def ghi` and `abcdefghi` become `ABC-DEF-GHI`; anything else is left for the check to refuse. */
export function normaliseInviteCode(value: string): string {
  const bare = value.replace(/[\s-]/g, '').toUpperCase();
  return /^[A-Z0-9]{9}$/.test(bare) ? bare.replace(/(...)(...)(...)/, '$1-$2-$3') : value.trim();
}

export const normaliseUsername = (value: string): string => value.trim().toLowerCase();

/** One check a field. A check that lets the empty string pass belongs to an optional field. */
export const checks = {
  email: firstOf(required(msg('Email is required')), rule(isEmail, msg('Invalid email format'))),
  currentPassword: firstOf(rule((value) => value !== '', msg('Password is required'))),
  newPassword: firstOf(
    atLeast(MIN_LENGTH.password, msg('Password must be at least 12 characters')),
    atMost(MAX_LENGTH.password, msg('Password must be less than 128 characters')),
  ),
  personName: firstOf(atMost(MAX_LENGTH.personName, msg('Name too long'))),
  username: firstOf(
    atLeast(MIN_LENGTH.username, msg('Username must be at least 3 characters')),
    atMost(MAX_LENGTH.username, msg('Username must be less than 25 characters')),
    rule(
      (value) => /^[A-Za-z0-9_-]+$/.test(value),
      msg('Username can only contain letters, numbers, hyphens, and underscores'),
    ),
  ),
  inviteCode: firstOf(
    required(msg('Invite code is required')),
    rule(
      (value) => /^[A-Z0-9]{3}-[A-Z0-9]{3}-[A-Z0-9]{3}$/.test(normaliseInviteCode(value)),
      msg('Invalid invite code format (XXX-XXX-XXX)'),
    ),
  ),
  timeZone: firstOf(rule(isTimeZone, msg('Unknown time zone'))),

  tokenName: firstOf(required(msg('Name is required')), atMost(MAX_LENGTH.tokenName, msg('Name too long'))),
  introduction: firstOf(atMost(MAX_LENGTH.introduction, msg('Introduction too long'))),
  collectionName: firstOf(required(msg('Name is required')), atMost(MAX_LENGTH.collectionName, msg('Name too long'))),

  displayName: firstOf(
    required(msg('Display name is required')),
    atMost(MAX_LENGTH.displayName, msg('Display name too long')),
  ),
  notes: firstOf(atMost(MAX_LENGTH.notes, msg('Notes too long'))),
  publicNote: firstOf(atMost(MAX_LENGTH.publicNote, msg('Public note too long'))),
  plantNumber: firstOf(atMost(MAX_LENGTH.plantNumber, msg('Number too long'))),
  tag: firstOf(atMost(MAX_LENGTH.tag, msg('Tag too long'))),
  extraFieldName: firstOf(
    required(msg('Field name is required')),
    atMost(MAX_LENGTH.extraFieldName, msg('Field name too long')),
  ),
  fieldUnit: firstOf(atMost(MAX_LENGTH.fieldUnit, msg('Unit too long'))),
  fieldChoice: firstOf(atMost(MAX_LENGTH.fieldChoice, msg('Choice too long'))),
  extraFieldValue: firstOf(atMost(MAX_LENGTH.extraFieldValue, msg('Field value too long'))),

  caption: firstOf(atMost(MAX_LENGTH.caption, msg('Caption too long'))),
  attachmentName: firstOf(required(msg('Name is required')), atMost(MAX_LENGTH.attachmentName, msg('Name too long'))),

  sourceName: firstOf(required(msg('Name is required')), atMost(MAX_LENGTH.sourceName, msg('Name too long'))),
  website: firstOf(rule((value) => value === '' || isWebsite(value), msg('Invalid URL'))),

  locationName: firstOf(required(msg('Name is required')), atMost(MAX_LENGTH.locationName, msg('Name too long'))),

  commonName: firstOf(
    required(msg('Common name is required')),
    atMost(MAX_LENGTH.commonName, msg('Common name too long')),
  ),
  otherName: firstOf(atMost(MAX_LENGTH.commonName, msg('Name too long'))),
  genusName: firstOf(required(msg('Genus is required')), atMost(MAX_LENGTH.genusName, msg('Genus name too long'))),
  speciesName: firstOf(
    required(msg('Species is required')),
    atMost(MAX_LENGTH.speciesName, msg('Species name too long')),
  ),
  family: firstOf(atMost(MAX_LENGTH.family, msg('Family name too long'))),
  subspecies: firstOf(atMost(MAX_LENGTH.subspecies, msg('Subspecies too long'))),
  cultivarName: firstOf(atMost(MAX_LENGTH.cultivarName, msg('Cultivar name too long'))),
  plantType: firstOf(atMost(MAX_LENGTH.plantType, msg('Plant type too long'))),
  category: firstOf(atMost(MAX_LENGTH.category, msg('Category too long'))),

  badgeId: firstOf(
    required(msg('Badge id is required')),
    rule(
      (value) => /^[a-z0-9][a-z0-9-]{0,49}$/.test(value),
      msg('Badge id can only contain up to 50 lowercase letters, numbers and hyphens'),
    ),
  ),
  badgeName: firstOf(required(msg('Name is required')), atMost(MAX_LENGTH.badgeName, msg('Name too long'))),
  badgeDescription: firstOf(
    required(msg('Description is required')),
    atMost(MAX_LENGTH.badgeDescription, msg('Description too long')),
  ),
  badgeKeyword: firstOf(required(msg('Keyword is required')), atMost(MAX_LENGTH.badgeKeyword, msg('Keyword too long'))),

  clientKey: firstOf(atMost(MAX_LENGTH.clientKey, msg('Client key too long'))),
  search: firstOf(atMost(MAX_LENGTH.search, msg('Search text too long'))),
} satisfies Record<string, Check>;
