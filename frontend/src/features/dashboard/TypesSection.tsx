import { capitalised } from '@contract/wording';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import type { Tally } from '../../lib/schema.generated';
import { Section } from '../../ui/Section';
import { UNKNOWN_TYPE } from '../plants/useWordsInUse';
import { PlantDrawing } from '../varieties/PlantDrawing';
import { varietyWord } from '../varieties/varietyWords';

const SHOWN_TYPES = 10;

const ROW = {
  display: 'grid',
  gridTemplateColumns: '32px 92px 1fr auto',
  alignItems: 'center',
  gap: 1.25,
  minHeight: { xs: 44, sm: 38 },
  typography: 'body2',
  overflowWrap: 'anywhere',
};

/** A bar for each type of plant, which leads to those plants. */
export function TypesSection({ byType }: { byType: readonly Tally[] }): ReactElement {
  const types = byType.toSorted((a, b) => b.count - a.count).slice(0, SHOWN_TYPES);
  const most = types[0]?.count ?? 1;
  return (
    <Section title={t`What you grow`}>
      {types.map(({ label, count }) => {
        const bar = (
          <>
            <Box sx={{ height: 32, borderRadius: '50%', overflow: 'hidden' }}>
              <PlantDrawing plantType={label} />
            </Box>
            <span>{label === UNKNOWN_TYPE ? t`Not known` : capitalised(varietyWord(label))}</span>
            <Box
              style={{ width: `${(100 * count) / most}%` }}
              sx={{ height: 10, borderRadius: 1, bgcolor: 'primary.light' }}
            />
            <Box component="b" sx={{ minWidth: 24, textAlign: 'end' }}>
              {count.toLocaleString(LOCALE)}
            </Box>
          </>
        );
        return label === UNKNOWN_TYPE ? (
          <Box key={label} sx={ROW}>
            {bar}
          </Box>
        ) : (
          <ButtonBase key={label} component={Link} to={paths.plantsWith({ type: label })} sx={ROW}>
            {bar}
          </ButtonBase>
        );
      })}
    </Section>
  );
}
