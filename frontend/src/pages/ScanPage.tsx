import { useApolloClient } from '@apollo/client/react';
import { counted } from '@contract/wording';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { type ReactElement, useState } from 'react';
import { LocationPicker } from '../features/locations/LocationPicker';
import type { LocationNameFragment } from '../features/locations/locations.generated';
import { CameraView } from '../features/scanner/CameraView';
import { decodePhoto } from '../features/scanner/decode';
import { findByCode, findByNumber } from '../features/scanner/findScanned';
import { ManualEntry } from '../features/scanner/ManualEntry';
import { type ScanAction, useScanRun } from '../features/scanner/useScanRun';
import { usePageTitle } from '../lib/usePageTitle';
import { ForEditors } from '../ui/ForEditors';
import { ErrorNotice } from '../ui/Notice';
import { PageHeader } from '../ui/PageHeader';
import { ListRow, RowList } from '../ui/RowList';
import { Section } from '../ui/Section';

type Mode = ScanAction['mode'];

const HINTS: Record<Mode, string> = {
  open: 'Point the camera at a label to open its plant.',
  water: 'Each pot that you scan is logged as watered.',
  move: 'Each pot that you scan is moved.',
};

export function ScanPage(): ReactElement {
  usePageTitle('Scan');
  const client = useApolloClient();
  const [mode, setMode] = useState<Mode>('open');
  const [to, setTo] = useState<LocationNameFragment | null>(null);
  const { steps, choices, problem, take, undo } = useScanRun(mode === 'move' ? { mode, to } : { mode });

  return (
    <Stack spacing={2} useFlexGap sx={{ maxWidth: 560, mx: 'auto' }}>
      <PageHeader title="Scan" subtitle={HINTS[mode]} />
      <ForEditors>
        <ToggleButtonGroup
          exclusive
          fullWidth
          color="primary"
          aria-label="What a scan does"
          value={mode}
          sx={{ mt: -2 }}
          onChange={(_, next: Mode | null) => setMode(next ?? mode)}
        >
          <ToggleButton value="open">Open</ToggleButton>
          <ToggleButton value="water">Water each</ToggleButton>
          <ToggleButton value="move">Move each</ToggleButton>
        </ToggleButtonGroup>
      </ForEditors>
      {mode === 'move' && <LocationPicker label="Move to" value={to} onChange={setTo} />}
      <CameraView onCode={(text) => take(findByCode(client, text))} />
      <ErrorNotice message={problem} />
      {choices.length > 0 && (
        <Section title="Which one?">
          {choices.map((plant) => (
            <Button
              key={plant.id}
              sx={{ whiteSpace: 'normal' }}
              onClick={() => take(Promise.resolve({ plants: [plant] }))}
            >
              {plant.displayName}
            </Button>
          ))}
        </Section>
      )}
      <div aria-live="polite" hidden={steps.length === 0}>
        <Section title={`${counted(steps.length, 'pot')} done`}>
          <RowList>
            {steps.map((step) => (
              <ListRow
                key={step.key}
                title={`${step.plant.displayName} · No. ${step.plant.number}`}
                detail={step.outcome}
              >
                {step.undo && <Button onClick={() => undo(step)}>Undo</Button>}
              </ListRow>
            ))}
          </RowList>
        </Section>
      </div>
      <ManualEntry
        onNumber={(typed) => take(findByNumber(client, typed))}
        onPhoto={(photo) => take(decodePhoto(photo).then((text) => findByCode(client, text)))}
      />
    </Stack>
  );
}
