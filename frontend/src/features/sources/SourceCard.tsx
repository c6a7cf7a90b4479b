import { SOURCE_TYPE_LABELS, type SourceType } from '@contract/vocabulary';
import { msg, t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import SeedIcon from '@mui/icons-material/GrainOutlined';
import ParcelIcon from '@mui/icons-material/LocalShippingOutlined';
import PersonIcon from '@mui/icons-material/PersonOutlined';
import PlaceIcon from '@mui/icons-material/PlaceOutlined';
import QrCodeIcon from '@mui/icons-material/QrCode2Outlined';
import ShopIcon from '@mui/icons-material/StorefrontOutlined';
import NurseryIcon from '@mui/icons-material/YardOutlined';
import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import IconButton from '@mui/material/IconButton';
import Link from '@mui/material/Link';
import Tooltip from '@mui/material/Tooltip';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { say } from '../../lib/language';
import { paths } from '../../lib/paths';
import { plantCount } from '../../lib/plantCount';
import { useCanEdit } from '../../lib/useCollection';
import { ForEditors } from '../../ui/ForEditors';
import { lineClamp } from '../../ui/lineClamp';
import { DeleteSourceDialog } from './DeleteSourceDialog';
import { SourceDialog } from './SourceDialog';
import { SourceQrDialog } from './SourceQrDialog';
import type { SourceDetailsFragment } from './sources.generated';

const EMBLEMS: Record<SourceType, { icon: ReactElement; tint: string }> = {
  NURSERY: { icon: <NurseryIcon />, tint: 'leaf' },
  SEED_COMPANY: { icon: <SeedIcon />, tint: 'sun' },
  ONLINE_RETAILER: { icon: <ParcelIcon />, tint: 'sky' },
  LOCAL_GARDEN_CENTER: { icon: <ShopIcon />, tint: 'clay' },
  PERSONAL_COLLECTION: { icon: <PersonIcon />, tint: 'plum' },
  OTHER: { icon: <PlaceIcon />, tint: 'stone' },
};

const ACTIONS = [
  { dialog: 'qr', label: msg`QR code`, icon: <QrCodeIcon /> },
  { dialog: 'edit', label: msg`Edit`, icon: <EditIcon /> },
  { dialog: 'delete', label: msg`Delete`, icon: <DeleteIcon /> },
] as const;

export function SourceCard({ source }: { source: SourceDetailsFragment }): ReactElement {
  const [openDialog, setOpenDialog] = useState<(typeof ACTIONS)[number]['dialog']>();
  const close = (): void => setOpenDialog(undefined);
  const { icon, tint } = EMBLEMS[source.type];
  const canEdit = useCanEdit();
  // Showing a code that does not exist yet makes it.
  const actions = ACTIONS.filter(({ dialog }) => canEdit || (dialog === 'qr' && source.publicUrl));

  return (
    <Card component="article" aria-label={source.name} sx={{ display: 'flex', flexDirection: 'column' }}>
      <Box sx={{ flex: 1, display: 'flex', gap: 1.5, p: 2 }}>
        <Avatar variant="rounded" sx={{ width: 48, height: 48, bgcolor: `tint.${tint}.bg`, color: `tint.${tint}.fg` }}>
          {icon}
        </Avatar>
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h5" component="h2" sx={lineClamp(2)}>
            {source.name}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {say(SOURCE_TYPE_LABELS[source.type])} ·{' '}
            <Link component={RouterLink} to={paths.plantsWith({ sourceId: source.id })}>
              {plantCount(source.livingCount)}
            </Link>
          </Typography>
          {source.website && (
            <Link
              href={source.website}
              target="_blank"
              rel="noreferrer"
              variant="body2"
              sx={{ ...lineClamp(1), mt: 1 }}
            >
              {source.website.replace(/^https?:\/\/|\/$/gi, '')}
            </Link>
          )}
        </Box>
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'center', px: 1, py: 0.5, borderTop: 1, borderColor: 'divider' }}>
        <ForEditors>
          <Button
            component={RouterLink}
            to={paths.addPlantFrom(source.id)}
            startIcon={<AddIcon />}
            sx={{ mr: 'auto', px: 1.5 }}
          >
            {t`Add plant`}
          </Button>
        </ForEditors>
        {actions.map((action) => (
          <Tooltip key={action.dialog} title={say(action.label)}>
            <IconButton onClick={() => setOpenDialog(action.dialog)}>{action.icon}</IconButton>
          </Tooltip>
        ))}
      </Box>
      <SourceQrDialog open={openDialog === 'qr'} source={source} onClose={close} />
      <SourceDialog open={openDialog === 'edit'} source={source} onClose={close} />
      <DeleteSourceDialog open={openDialog === 'delete'} source={source} onClose={close} />
    </Card>
  );
}
