import { placesOn } from '@contract/label-stock';
import { LABEL_LIMITS } from '@contract/labels';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { LOCALE } from '../../lib/locale';
import { useCanEdit } from '../../lib/useCollection';
import { Notice } from '../../ui/Notice';
import { NumberField } from '../../ui/NumberField';
import { Section } from '../../ui/Section';
import { PlantChoices } from './PlantChoices';
import { SourceChoices } from './SourceChoices';
import type { LabelRun } from './useLabelRun';

type Kind = 'plants' | 'sources' | 'blanks';

const withCount = (name: string, count: number): string =>
  count > 0 ? `${name} (${count.toLocaleString(LOCALE)})` : name;

function BlankChoices({ run }: { run: LabelRun }): ReactElement {
  const places = placesOn(run.sheet);
  const freePlaces = run.pageCount * places - run.skip - run.labelCount || places;
  return (
    <Stack spacing={2}>
      <Typography variant="body2" color="textSecondary">
        {t`A blank label belongs to no plant yet. Stick one in a pot and scan it, then name the plant on the spot or attach the label to one that you have.`}
      </Typography>
      <NumberField
        label={t`Blank labels`}
        min={0}
        max={LABEL_LIMITS.labels}
        value={run.blanks}
        onChange={(blanks) => run.change({ blanks })}
      />
      {places > 1 && (
        <Button variant="outlined" onClick={() => run.change({ blanks: run.blanks + freePlaces })}>
          {t`Fill the sheet with blanks`}
        </Button>
      )}
    </Stack>
  );
}

export function ChoiceSection({ run }: { run: LabelRun }): ReactElement {
  const { plants, sources, blanks } = run;
  // Printing a source or a blank may make a code.
  const canEdit = useCanEdit();
  const [kind, setKind] = useState<Kind>(sources.ids.size > plants.ids.size ? 'sources' : 'plants');
  const names = { plants: t`Plants`, sources: t`Sources`, blanks: t`Blanks` };
  const clear = (): void => {
    plants.clear();
    sources.clear();
    run.gifts.clear();
    run.change({ blanks: 0 });
  };

  return (
    <Section
      title={t`What to print`}
      action={
        <Button disabled={run.labelCount === 0} onClick={clear}>
          {t`Clear`}
        </Button>
      }
    >
      {run.gifts.ids.size > 0 && (
        <Notice severity="success">
          {plural(
            { count: run.gifts.ids.size },
            {
              one: '# gift label chosen. Anything that you tick below is printed as well.',
              other: '# gift labels chosen. Anything that you tick below is printed as well.',
            },
          )}
        </Notice>
      )}
      <Tabs
        value={kind}
        onChange={(_event, next: Kind) => setKind(next)}
        variant="fullWidth"
        aria-label={t`Kinds of label`}
      >
        <Tab value="plants" label={withCount(names.plants, plants.ids.size)} sx={{ minWidth: 0, px: 1 }} />
        {canEdit && (
          <Tab value="sources" label={withCount(names.sources, sources.ids.size)} sx={{ minWidth: 0, px: 1 }} />
        )}
        {canEdit && <Tab value="blanks" label={withCount(names.blanks, blanks)} sx={{ minWidth: 0, px: 1 }} />}
      </Tabs>
      <Box role="tabpanel" aria-label={names[kind]} sx={{ pt: 2 }}>
        {kind === 'plants' && <PlantChoices selection={plants} />}
        {kind === 'sources' && <SourceChoices selection={sources} />}
        {kind === 'blanks' && <BlankChoices run={run} />}
      </Box>
    </Section>
  );
}
