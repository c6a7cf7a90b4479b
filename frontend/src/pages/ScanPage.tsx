import type { Message } from '@contract/message';
import { msg, plural, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { type ReactElement, useState } from 'react';
import { LocationPicker } from '../features/locations/LocationPicker';
import type { LocationNameFragment } from '../features/locations/locations.generated';
import { CameraView } from '../features/scanner/CameraView';
import { decodePhoto } from '../features/scanner/decode';
import { ManualEntry } from '../features/scanner/ManualEntry';
import { type ScanAction, type Step, useScanRun } from '../features/scanner/useScanRun';
import { say } from '../lib/language';
import { useWaiting } from '../lib/offline/sending';
import { useCanEdit, useHasRole } from '../lib/useCollection';
import { usePageTitle } from '../lib/usePageTitle';
import { ForEditors } from '../ui/ForEditors';
import { ErrorNotice, Notice } from '../ui/Notice';
import { PageHeader } from '../ui/PageHeader';
import { ListRow, RowList } from '../ui/RowList';
import { Section } from '../ui/Section';

type Mode = ScanAction['mode'];

const HINTS: Record<Mode, Message> = {
  open: msg`Point the camera at a label to open its plant.`,
  water: msg`Each pot that you scan is logged as watered.`,
  move: msg`Each pot that you scan is moved.`,
};

export function ScanPage(): ReactElement {
  usePageTitle(t`Scan`);
  const [chosenMode, setMode] = useState<Mode>('open');
  const canEdit = useCanEdit();
  const mode = useHasRole(chosenMode === 'move' ? 'EDITOR' : 'CARER') ? chosenMode : 'open';
  const [to, setTo] = useState<LocationNameFragment | null>(null);
  const { steps, choices, remark, scan, type, choose, undo } = useScanRun(mode === 'move' ? { mode, to } : { mode });
  const waiting = useWaiting();

  function outcomeOf({ outcome, clientKey }: Step): string {
    const unsent = waiting.find((each) => each.clientKey === clientKey);
    if (!unsent) return outcome;
    return unsent.refusal ? t`Refused: ${{ refusal: unsent.refusal }}` : t`${outcome}, waiting to be sent`;
  }

  return (
    <Stack spacing={2} useFlexGap sx={{ maxWidth: 560, mx: 'auto' }}>
      <PageHeader title={t`Scan`} subtitle={say(HINTS[mode])} />
      <ForEditors andCarers>
        <ToggleButtonGroup
          exclusive
          fullWidth
          color="primary"
          aria-label={t`What a scan does`}
          value={mode}
          sx={{ mt: -2 }}
          onChange={(_, next: Mode | null) => setMode(next ?? mode)}
        >
          <ToggleButton value="open">{t`Open`}</ToggleButton>
          <ToggleButton value="water">{t`Water each`}</ToggleButton>
          {canEdit && <ToggleButton value="move">{t`Move each`}</ToggleButton>}
        </ToggleButtonGroup>
      </ForEditors>
      {mode === 'move' && <LocationPicker label={t`Move to`} value={to} onChange={setTo} />}
      <CameraView purpose={`${mode} ${to?.id}`} onCode={scan} />
      {remark?.severity === 'error' && <ErrorNotice message={remark.text} />}
      {remark?.severity === 'info' && <Notice severity="info">{remark.text}</Notice>}
      {choices.length > 0 && (
        <Section title={t`Which one?`}>
          {choices.map((plant) => (
            <Button key={plant.id} sx={{ whiteSpace: 'normal' }} onClick={() => choose(plant)}>
              {plant.displayName}
            </Button>
          ))}
        </Section>
      )}
      <div aria-live="polite" hidden={steps.length === 0}>
        <Section title={plural({ count: steps.length }, { one: '# pot done', other: '# pots done' })}>
          <RowList>
            {steps.map((step) => (
              <ListRow key={step.key} title={step.title} detail={outcomeOf(step)}>
                {step.undo && <Button onClick={() => undo(step)}>{t`Undo`}</Button>}
              </ListRow>
            ))}
          </RowList>
        </Section>
      </div>
      <ManualEntry onNumber={type} onPhoto={(photo) => scan(decodePhoto(photo))} />
    </Stack>
  );
}
