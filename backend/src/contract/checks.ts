import { isTimeZone } from './days';
import { MAX_LENGTH, MIN_LENGTH } from './limits';
import { isStorable, lengthOf } from './text';

/** Says what is wrong with a value, or nothing. Yup and class-validator both call these, so they agree. */
export type Check = (value: string) => string | undefined;

const rule =
  (holds: (value: string) => boolean, message: string): Check =>
  (value) =>
    holds(value) ? undefined : message;

export const required = (message: string): Check => rule((value) => value.trim() !== '', message);

export const atMost = (length: number, message: string): Check => rule((value) => lengthOf(value) <= length, message);

const atLeast = (length: number, message: string): Check => rule((value) => lengthOf(value) >= length, message);

const storable = rule(isStorable, 'Text contains a character that cannot be stored');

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
  email: firstOf(required('Email is required'), rule(isEmail, 'Invalid email format')),
  currentPassword: firstOf(rule((value) => value !== '', 'Password is required')),
  newPassword: firstOf(
    atLeast(MIN_LENGTH.password, 'Password must be at least 12 characters'),
    atMost(MAX_LENGTH.password, 'Password must be less than 128 characters'),
  ),
  personName: firstOf(atMost(MAX_LENGTH.personName, 'Name too long')),
  username: firstOf(
    atLeast(MIN_LENGTH.username, 'Username must be at least 3 characters'),
    atMost(MAX_LENGTH.username, 'Username must be less than 25 characters'),
    rule(
      (value) => /^[A-Za-z0-9_-]+$/.test(value),
      'Username can only contain letters, numbers, hyphens, and underscores',
    ),
  ),
  inviteCode: firstOf(
    required('Invite code is required'),
    rule(
      (value) => /^[A-Z0-9]{3}-[A-Z0-9]{3}-[A-Z0-9]{3}$/.test(normaliseInviteCode(value)),
      'Invalid invite code format (XXX-XXX-XXX)',
    ),
  ),
  timeZone: firstOf(rule(isTimeZone, 'Unknown time zone')),

  tokenName: firstOf(required('Name is required'), atMost(MAX_LENGTH.tokenName, 'Name too long')),
  collectionName: firstOf(required('Name is required'), atMost(MAX_LENGTH.collectionName, 'Name too long')),

  displayName: firstOf(required('Display name is required'), atMost(MAX_LENGTH.displayName, 'Display name too long')),
  notes: firstOf(atMost(MAX_LENGTH.notes, 'Notes too long')),
  publicNote: firstOf(atMost(MAX_LENGTH.publicNote, 'Public note too long')),
  plantNumber: firstOf(atMost(MAX_LENGTH.plantNumber, 'Number too long')),
  tag: firstOf(atMost(MAX_LENGTH.tag, 'Tag too long')),
  extraFieldName: firstOf(required('Field name is required'), atMost(MAX_LENGTH.extraFieldName, 'Field name too long')),
  extraFieldValue: firstOf(atMost(MAX_LENGTH.extraFieldValue, 'Field value too long')),

  sourceName: firstOf(required('Name is required'), atMost(MAX_LENGTH.sourceName, 'Name too long')),
  website: firstOf(rule((value) => value === '' || isWebsite(value), 'Invalid URL')),

  locationName: firstOf(required('Name is required'), atMost(MAX_LENGTH.locationName, 'Name too long')),

  commonName: firstOf(required('Common name is required'), atMost(MAX_LENGTH.commonName, 'Common name too long')),
  otherName: firstOf(atMost(MAX_LENGTH.commonName, 'Name too long')),
  genusName: firstOf(required('Genus is required'), atMost(MAX_LENGTH.genusName, 'Genus name too long')),
  speciesName: firstOf(required('Species is required'), atMost(MAX_LENGTH.speciesName, 'Species name too long')),
  family: firstOf(atMost(MAX_LENGTH.family, 'Family name too long')),
  subspecies: firstOf(atMost(MAX_LENGTH.subspecies, 'Subspecies too long')),
  cultivarName: firstOf(atMost(MAX_LENGTH.cultivarName, 'Cultivar name too long')),
  plantType: firstOf(atMost(MAX_LENGTH.plantType, 'Plant type too long')),
  category: firstOf(atMost(MAX_LENGTH.category, 'Category too long')),

  badgeId: firstOf(
    required('Badge id is required'),
    rule(
      (value) => /^[a-z0-9][a-z0-9-]{0,49}$/.test(value),
      'Badge id can only contain up to 50 lowercase letters, numbers and hyphens',
    ),
  ),
  badgeName: firstOf(required('Name is required'), atMost(MAX_LENGTH.badgeName, 'Name too long')),
  badgeDescription: firstOf(
    required('Description is required'),
    atMost(MAX_LENGTH.badgeDescription, 'Description too long'),
  ),
  badgeKeyword: firstOf(required('Keyword is required'), atMost(MAX_LENGTH.badgeKeyword, 'Keyword too long')),

  clientKey: firstOf(atMost(MAX_LENGTH.clientKey, 'Client key too long')),
  search: firstOf(atMost(MAX_LENGTH.search, 'Search text too long')),
} satisfies Record<string, Check>;
