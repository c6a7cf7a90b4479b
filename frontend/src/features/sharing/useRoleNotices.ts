import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import type { CollectionNameFragment } from '../../lib/collection.generated';
import { renewShown } from '../../lib/freshness';
import { say } from '../../lib/language';
import { memberships } from '../../lib/memberships';
import { forgetKept } from '../../lib/offline/keptAnswers';
import { currentSession, currentUserId, openCollection } from '../../lib/session';
import { sessionClient } from '../../lib/sessionClient';
import { readStored, writeStored } from '../../lib/storage';
import { toast } from '../../ui/toasts';
import { ROLE_LABELS } from './roles';

const NOTICE_MS = 15_000;

/** In the browser's storage, so that a change made while the app was closed is noticed too. */
function exchangeKnown(latest: CollectionNameFragment[]): CollectionNameFragment[] {
  const key = `sprigbook-memberships:${currentUserId()}`;
  const known = JSON.parse(readStored(key) ?? '[]') as CollectionNameFragment[];
  writeStored(key, JSON.stringify(latest));
  return known;
}

function noticeChanges(): void {
  const latest = memberships.get();
  if (!latest) return;
  const roleIn = (id: string): CollectionNameFragment['role'] | undefined =>
    latest.find((each) => each.id === id)?.role;
  const changed = exchangeKnown(latest).filter(({ id, role }) => role !== roleIn(id));
  const { collectionId } = currentSession();
  const isShutOut = collectionId !== undefined && !roleIn(collectionId);

  if (isShutOut || changed.some(({ id }) => !roleIn(id))) void forgetKept();
  if (isShutOut) openCollection(undefined);
  else if (changed.length > 0) void renewShown(sessionClient());
  for (const { id, name } of changed) {
    const role = roleIn(id);
    const notice = role
      ? t`Your role in ${name} is now ${{ role: say(ROLE_LABELS[role]) }}`
      : t`You are no longer a member of ${name}`;
    toast.info(notice, { durationMs: NOTICE_MS });
  }
}

/** Tells a member whose role has changed or ended, and drops what this browser holds of a collection they have lost. */
export function useRoleNotices(): void {
  useEffect(() => {
    noticeChanges();
    return memberships.subscribe(noticeChanges);
  }, []);
}
