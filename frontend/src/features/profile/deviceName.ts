import { t } from '@lingui/core/macro';
import Bowser from 'bowser';

/** "Firefox on Android": enough for a gardener to tell one session from another. */
export function deviceName(userAgent: string | null): string {
  if (!userAgent) return t`Unknown device`;
  const { browser, os } = Bowser.parse(userAgent);
  return browser.name && os.name ? t`${{ browser: browser.name }} on ${{ system: os.name }}` : userAgent;
}
