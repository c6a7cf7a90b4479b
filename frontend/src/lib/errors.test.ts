import { CombinedGraphQLErrors } from '@apollo/client/errors';
import { FAILED } from '@contract/messages';
import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { errorMessage, failureOfRest, fieldErrors } from './errors';

i18n.load(i18n.locale, { 'Row {row}: {problem}': ['Zeile ', ['row'], ': ', ['problem']], 'Too long': ['Zu lang'] });

const known = { id: 'Row {row}: {problem}', values: { row: 3, problem: { id: 'Too long' } } };

const refusal = (extensions: Record<string, unknown>) =>
  new CombinedGraphQLErrors({ errors: [{ message: 'In English', extensions }] });

test("a server's error is shown through its id, from GraphQL and from REST", () => {
  expect(errorMessage(refusal(known), FAILED.other)).toBe('Zeile 3: Zu lang');
  const rest = failureOfRest(400, { error: 'In English', code: 'BAD_USER_INPUT', ...known });
  expect(errorMessage(rest, FAILED.other)).toBe('Zeile 3: Zu lang');
});

test.each([
  {},
  { id: 'From a newer server' },
  { ...known, values: { row: 3, problem: { id: 'From a newer server' } } },
])('the English is shown for %j', (extensions) =>
  expect(errorMessage(refusal(extensions), FAILED.other)).toBe('In English'),
);

test('an outage is named, and any other fault gets the words of the screen', () => {
  const code = 'INTERNAL_SERVER_ERROR';
  const outage = { reason: 'In English', reasonId: 'Too long' };
  expect(errorMessage(refusal({ code, ...outage }), FAILED.other)).toBe('Zu lang');
  expect(errorMessage(refusal({ code, ...known }), FAILED.login)).toBe('Login failed');
});

test('each field gets its own message', () => {
  const fields = ['name', 'notes'].map((path) => ({ path, message: 'In English' }));
  const fieldMessages = [{ path: 'notes', id: 'Too long' }];
  expect(fieldErrors(refusal({ fields, fieldMessages }))).toEqual({ name: 'In English', notes: 'Zu lang' });
});
