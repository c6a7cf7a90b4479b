import QrCodeIcon from '@mui/icons-material/QrCode2Outlined';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';

export function PrintLabelsButton({ plantIds }: { plantIds: readonly string[] }): ReactElement {
  return (
    <Button component={Link} to={paths.plantLabels(plantIds)} startIcon={<QrCodeIcon />}>
      Print labels
    </Button>
  );
}
