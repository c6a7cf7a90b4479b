import { t } from '@lingui/core/macro';
import type { RotationFragment } from './beds.generated';

export const rotationWords = ({ family, name, year }: RotationFragment): string =>
  t`The family ${family} is back within three years: ${name} grew here in ${{ year: String(year) }}.`;
