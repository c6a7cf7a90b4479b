import type { ImportReport } from '@contract/imports';
import { plural } from '@lingui/core/macro';

export const importCounts = ({
  created,
  updated,
  unchanged,
}: Pick<ImportReport, 'created' | 'updated' | 'unchanged'>): string =>
  plural(created, {
    one: `# plant added, ${updated} updated, ${unchanged} already here.`,
    other: `# plants added, ${updated} updated, ${unchanged} already here.`,
  });
