import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import CopyIcon from '@mui/icons-material/ContentCopyOutlined';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { ForEditors } from '../../ui/ForEditors';
import { toast } from '../../ui/toasts';
import { useDuplicatePlantMutation } from './plants.generated';

/** Makes a copy, and opens it. */
export function DuplicatePlantButton({ plantId }: { plantId: string }): ReactElement {
  const navigate = useNavigate();
  const [mutate] = useDuplicatePlantMutation();

  async function duplicate(): Promise<void> {
    try {
      const copy = (await mutate({ variables: { id: plantId } })).data?.duplicatePlant;
      if (!copy) return;
      toast.success(t`Added ${{ name: copy.displayName }}`);
      await navigate(paths.plant(copy.id));
    } catch (error) {
      toast.error(errorMessage(error, FAILED.createPlant));
    }
  }

  return (
    <ForEditors>
      <Button startIcon={<CopyIcon />} onClick={() => void duplicate()}>
        {t`Duplicate`}
      </Button>
    </ForEditors>
  );
}
