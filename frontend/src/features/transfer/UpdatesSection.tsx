import type { ImportReport } from '@contract/imports';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';

/** Which plants a file changes, and how. */
export function UpdatesSection({ report: { updates, updated } }: { report: ImportReport }): ReactElement | null {
  if (updates.length === 0) return null;
  const shown = (value: string): string => value || t`(empty)`;
  const more = updated - updates.length;
  return (
    <Section title={t`What changes`}>
      <RowList>
        {updates.map(({ row, displayName, isEditedSince, cells }) => (
          <ListRow
            key={row}
            title={t`${displayName}, row ${row}`}
            detail={
              <>
                {isEditedSince && (
                  <Box component="strong" sx={{ display: 'block', color: 'warning.main' }}>
                    {t`Edited in Sprigbook since this file was exported, so the file may put old values back.`}
                  </Box>
                )}
                {cells.map(({ column, before, after }, at) => (
                  <Box key={at} component="span" sx={{ display: 'block' }}>
                    {t`${column}: ${{ before: shown(before) }} → ${{ after: shown(after) }}`}
                  </Box>
                ))}
              </>
            }
          />
        ))}
      </RowList>
      {more > 0 && <Typography sx={{ mt: 1.5 }}>{plural(more, { one: 'and # more', other: 'and # more' })}</Typography>}
    </Section>
  );
}
