import { shortCodeOf } from '@contract/codes';
import { isAtLeast } from '@contract/roles';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { type ReactElement, useState } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import { AttachLabelForm } from '../features/labels/AttachLabelForm';
import { useLabelCodeQuery } from '../features/labels/labels.generated';
import { NameLabelForm } from '../features/labels/NameLabelForm';
import { errorCode, errorMessage } from '../lib/errors';
import { say } from '../lib/language';
import { paths } from '../lib/paths';
import { useCollections, useFollowCollection } from '../lib/useCollection';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';
import { EmptyPanel, ErrorPanel } from '../ui/panels';
import { PageSkeleton } from '../ui/skeletons';
import { toast } from '../ui/toasts';

const FORMS = {
  new: { label: msg`New plant`, Form: NameLabelForm },
  existing: { label: msg`Existing plant`, Form: AttachLabelForm },
};

/** Where a member lands on scanning a blank label. One that is in use goes on to its plant. */
export function CodePage(): ReactElement {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const [choice, setChoice] = useState<keyof typeof FORMS>('new');
  const { data, error, refetch } = useLabelCodeQuery({ variables: { id }, fetchPolicy: 'no-cache' });
  const code = data?.labelCode;
  const { open } = useCollections();
  useFollowCollection(code?.collectionId);
  usePageTitle(t`Blank label`);

  if (errorCode(error) === 'NOT_FOUND') {
    return (
      <EmptyPanel title={t`Label not found`}>
        {t`Its plant may have been deleted, or it belongs to another collection.`}
      </EmptyPanel>
    );
  }
  if (error) return <ErrorPanel message={errorMessage(error, msg`Failed to look up the label`)} onRetry={refetch} />;
  if (!code || code.collectionId !== open?.id) return <PageSkeleton />;
  if (!code.isBlank) return <Navigate to={code.plantId ? paths.plant(code.plantId) : paths.sources} replace />;
  if (!isAtLeast(open.role, 'EDITOR')) {
    return (
      <EmptyPanel
        title={t`Blank label`}
      >{t`Only an editor of ${{ name: open.name }} can say what grows here.`}</EmptyPanel>
    );
  }

  const showPlant = (plantId: string): void => {
    toast.success(t`The label now leads to this plant`);
    void navigate(paths.plant(plantId), { replace: true });
  };
  return (
    <Box sx={{ maxWidth: 720, mx: 'auto' }}>
      <PageHeader title={t`Blank label`} subtitle={t`What grows at label ${{ code: shortCodeOf(code.id) }}?`} />
      <Paper>
        <Tabs
          value={choice}
          onChange={(_event, next: keyof typeof FORMS) => setChoice(next)}
          variant="fullWidth"
          aria-label={t`What the label is for`}
        >
          {Object.entries(FORMS).map(([name, { label }]) => (
            <Tab key={name} value={name} label={say(label)} />
          ))}
        </Tabs>
        {/* Both stay mounted, so that a look at the other drops nothing. */}
        {Object.entries(FORMS).map(([name, { label, Form }]) => (
          <Box key={name} role="tabpanel" aria-label={say(label)} hidden={name !== choice} sx={{ p: { xs: 2, sm: 3 } }}>
            <Form qrCodeId={code.id} onAttached={showPlant} />
          </Box>
        ))}
      </Paper>
    </Box>
  );
}
