import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { readStored, writeStored } from '../../lib/storage';
import { useViewer } from '../../lib/useViewer';
import { toast } from '../../ui/toasts';
import { useMyBadgesQuery } from './badges.generated';
import { asShown } from './shownBadge';

const POLL_EVERY_MS = 30_000;
const TOAST_MS = 5000;
const EMOJI: Partial<Record<string, string>> = { plant: '🌱', achievement: '🏆', milestone: '⭐' };

const isTabHidden = (): boolean => document.hidden;

/** Keeps the gardener's badges up to date, and announces each one earned since this browser last looked. */
export function useBadgeToasts(): void {
  const storageKey = `sprigbook-last-badge-check:${useViewer().id}`;
  const summary = useMyBadgesQuery({ pollInterval: POLL_EVERY_MS, skipPollAttempt: isTabHidden }).data?.myBadges;

  useEffect(() => {
    if (!summary) return;
    // Only the server's clock is used, so a phone that runs fast or slow neither misses nor repeats a badge.
    const lastCheck = Date.parse(readStored(storageKey) ?? '');
    const isFirstLook = Number.isNaN(lastCheck);
    let latest = Math.max(Date.parse(summary.checkedAt), isFirstLook ? 0 : lastCheck);

    for (const { badge, earnedAt } of summary.badges) {
      latest = Math.max(latest, Date.parse(earnedAt));
      if (isFirstLook || Date.parse(earnedAt) <= lastCheck) continue;
      const emoji = EMOJI[badge.category] ?? '🏅';
      toast.success(t`${emoji} Badge Earned: ${{ name: asShown(badge).name }}!`, {
        durationMs: TOAST_MS,
      });
    }
    writeStored(storageKey, new Date(latest).toISOString());
  }, [summary, storageKey]);
}
