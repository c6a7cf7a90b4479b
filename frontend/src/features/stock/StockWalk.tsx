import { readLabel } from '@contract/codes';
import { STOCK_OUTCOME_LABELS } from '@contract/stock-takes';
import { msg, plural, t } from '@lingui/core/macro';
import ScanIcon from '@mui/icons-material/QrCodeScannerOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import ListItemText from '@mui/material/ListItemText';
import Stack from '@mui/material/Stack';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import type { Works } from '../../lib/offline/outbox';
import { keep, seeOff } from '../../lib/offline/sending';
import { ErrorNotice, Notice } from '../../ui/Notice';
import { Pagination } from '../../ui/Pagination';
import { Section } from '../../ui/Section';
import { SelectField } from '../../ui/SelectField';
import { CameraView } from '../scanner/CameraView';
import { decodePhoto } from '../scanner/decode';
import { ManualEntry } from '../scanner/ManualEntry';
import type { StockReportFaceFragment, StockTakeFaceFragment } from './stock.generated';
import { insideOf, type Item } from './useStockItems';

const PER_PAGE = 100;

interface StockWalkProps {
  take: StockTakeFaceFragment;
  places: StockReportFaceFragment['places'];
  items: Item[];
}

/** For the person among the plants. Everything goes through the outbox, so it needs no signal. */
export function StockWalk({ take, places, items }: StockWalkProps): ReactElement {
  const [chosenId, setChosenId] = useState<string>();
  const [page, setPage] = useState(1);
  const [isScanning, setScanning] = useState(false);
  const [remark, setRemark] = useState<{ said?: string; problem?: string }>({});
  const locationId = chosenId ?? take.locationId;
  const isInside = insideOf(places);
  const here = items.filter(
    (item) => !locationId || [item.locationId, item.foundInId].some((id) => isInside(id, locationId)),
  );
  const unchecked = here.filter(({ outcome }) => outcome === 'UNCHECKED');
  const covered = places.filter(({ isCovered, locationId: id }) => isCovered && id !== take.locationId);

  const complain = (error: unknown): void =>
    setRemark({ problem: errorMessage(error, msg`Failed to look up the label`) });
  function record(plants: Works['sighting']['plants'], isFound: boolean | null, label: string): void {
    const unsent = keep({ kind: 'sighting', stockTakeId: take.id, plants, isFound, locationId }, label);
    setRemark({ said: label });
    // Not for a tick, whose box would ignore the next tap until the server had answered.
    if (!Array.isArray(plants)) seeOff(unsent).catch(complain);
  }
  const found = ({ plantId, name }: Item): void => record([plantId], true, t`Found ${name}`);

  function seek(text: string): void {
    const code = readLabel(text)?.id;
    const [item, another] = items.filter(
      ({ qrCodeIds, number }) => number === text || qrCodeIds.some((id) => id === code),
    );
    if (item && !another) found(item);
    else
      record(
        { text, collectionId: take.collectionId },
        true,
        code ? t`Found a plant that is not on the list` : t`Found No. ${{ number: text }}`,
      );
  }
  function scan(text: string): void {
    const label = readLabel(text);
    if (label) seek(`/${label.kind}/${label.id}`);
    else setRemark({ problem: t`That is not a Sprigbook label.` });
  }

  function detailOf({ number, outcome, checkedBy, locationId: id }: Item): string {
    const place = id !== locationId && places.find((each) => each.locationId === id)?.path;
    const state = outcome !== 'UNCHECKED' && [say(STOCK_OUTCOME_LABELS[outcome]), checkedBy];
    return [t`No. ${number}`, place, state].flat().filter(Boolean).join(' · ');
  }

  return (
    <Section title={t`Walk round`}>
      <Stack spacing={2} useFlexGap>
        {covered.length > 0 && (
          <SelectField
            label={t`Where you are`}
            emptyLabel={t`Anywhere in it`}
            options={covered.map(({ locationId: value, path: label }) => ({ value, label }))}
            value={chosenId}
            onChange={(id) => {
              setChosenId(id);
              setPage(1);
            }}
          />
        )}
        <Button
          variant="outlined"
          startIcon={<ScanIcon />}
          aria-expanded={isScanning}
          onClick={() => setScanning(!isScanning)}
        >
          {t`Scan labels or type numbers`}
        </Button>
        {isScanning && (
          <>
            <CameraView purpose={locationId ?? ''} onCode={scan} />
            {remark.said && <Notice severity="info">{remark.said}</Notice>}
            <ManualEntry
              onNumber={(text) => seek(text.trim())}
              onPhoto={(photo) => void decodePhoto(photo).then(scan, complain)}
            />
          </>
        )}
        <ErrorNotice message={remark.problem} />
        <Box component="ul" sx={{ m: 0, p: 0 }}>
          {here.slice((page - 1) * PER_PAGE, page * PER_PAGE).map((item) => {
            const { plantId, name, outcome } = item;
            const isFound = outcome === 'FOUND' || outcome === 'ELSEWHERE';
            const takeBack = (): void => record([plantId], null, t`Unticked ${name}`);
            return (
              <Box
                component="li"
                key={plantId}
                sx={{ display: 'flex', alignItems: 'center', borderTop: 1, borderColor: 'divider' }}
              >
                <FormControlLabel
                  sx={{ flex: 1, mr: 0, overflowWrap: 'anywhere' }}
                  control={<Checkbox checked={isFound} onChange={() => (isFound ? takeBack() : found(item))} />}
                  disableTypography
                  label={<ListItemText primary={name} secondary={detailOf(item)} />}
                />
                {outcome === 'UNCHECKED' && (
                  <Button
                    size="small"
                    variant="outlined"
                    aria-label={t`Missing: ${name}`}
                    onClick={() => record([plantId], false, t`Missing: ${name}`)}
                  >
                    {t`Missing`}
                  </Button>
                )}
                {outcome === 'MISSING' && <Button onClick={takeBack}>{t`Undo`}</Button>}
              </Box>
            );
          })}
        </Box>
        <Pagination page={page} pageSize={PER_PAGE} total={here.length} onChange={setPage} />
        {unchecked.length > 0 && unchecked.length < here.length && (
          <Button
            variant="outlined"
            onClick={() =>
              record(
                unchecked.map(({ plantId }) => plantId),
                false,
                plural({ count: unchecked.length }, { one: '# plant is missing', other: '# plants are missing' }),
              )
            }
          >
            {plural({ count: unchecked.length }, { one: 'The other one is missing', other: 'The other # are missing' })}
          </Button>
        )}
      </Stack>
    </Section>
  );
}
