import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import type { MergePlacesInput } from '../../lib/schema.generated';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Section } from '../../ui/Section';
import { toast } from '../../ui/toasts';
import type { AlikePlacesQuery } from './tidying.generated';

type Place = AlikePlacesQuery['alikeSources'][number][number];

interface AlikePlacesProps {
  title: string;
  sets: Place[][];
  merge: (options: { variables: { input: MergePlacesInput } }) => Promise<unknown>;
}

/** Sets of sources or of locations that seem to be one thing. */
export function AlikePlaces({ title, sets, merge }: AlikePlacesProps): ReactElement | null {
  const [asked, setAsked] = useState<{ into: Place; others: Place[]; ids: string[]; error?: string }>();
  if (sets.length === 0) return null;

  function ask(into: Place, set: Place[]): void {
    const others = set.filter((place) => place !== into);
    setAsked({ into, others, ids: others.map(({ id }) => id) });
  }

  function confirm(question: NonNullable<typeof asked>): void {
    merge({ variables: { input: { ids: question.ids, intoId: question.into.id } } }).then(
      () => {
        toast.success(t`Merged into ${{ name: question.into.name }}`);
        setAsked(undefined);
      },
      (error: unknown) => setAsked({ ...question, error: errorMessage(error, msg`Failed to merge them`) }),
    );
  }

  return (
    <Section title={title}>
      <Stack spacing={2}>
        <Typography color="textSecondary">{t`Each row seems to be one thing. Choose the name to keep.`}</Typography>
        {sets.map((set) => (
          <Box
            key={set[0]?.id}
            sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, pt: 2, borderTop: 1, borderColor: 'divider' }}
          >
            {set.map((place) => (
              <Button
                key={place.id}
                variant="outlined"
                onClick={() => ask(place, set)}
                sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}
              >
                {place.name} · {plural(place.plants, { one: '# plant', other: '# plants' })}
              </Button>
            ))}
          </Box>
        ))}
      </Stack>
      {asked && (
        <ConfirmDialog
          open
          title={t`Merge into ${{ name: asked.into.name }}`}
          confirmLabel={t`Merge`}
          pending={asked.ids.length === 0}
          error={asked.error}
          onConfirm={() => confirm(asked)}
          onClose={() => setAsked(undefined)}
        >
          {t`These are deleted, and their plants are moved:`}
          {asked.others.map(({ id, name }) => (
            <FormControlLabel
              key={id}
              label={name}
              sx={{ display: 'flex' }}
              control={<Checkbox checked={asked.ids.includes(id)} />}
              onChange={(_, isOn) =>
                setAsked({ ...asked, ids: isOn ? [...asked.ids, id] : asked.ids.filter((each) => each !== id) })
              }
            />
          ))}
        </ConfirmDialog>
      )}
    </Section>
  );
}
