import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Drawer from '@mui/material/Drawer';
import type { ReactElement, ReactNode } from 'react';
import { useSheetDrag } from './useSheetDrag';

interface BottomSheetProps {
  open: boolean;
  onClose: () => void;
  labelledBy: string;
  children: ReactNode;
}

export function BottomSheet({ open, onClose, labelledBy, children }: BottomSheetProps): ReactElement {
  const { height, isDragging, isExpanded, handleProps, reset } = useSheetDrag(onClose);
  return (
    <Drawer
      anchor="bottom"
      open={open}
      onClose={onClose}
      sx={{ zIndex: 'modal' }}
      slotProps={{
        transition: { onExited: reset },
        paper: {
          role: 'dialog',
          'aria-modal': true,
          'aria-labelledby': labelledBy,
          sx: { borderRadius: '20px 20px 0 0', overflow: 'hidden' },
        },
      }}
    >
      <Box
        style={{ height }}
        sx={{ display: 'flex', flexDirection: 'column', transition: isDragging ? 'none' : 'height 200ms' }}
      >
        <ButtonBase
          {...handleProps}
          disableRipple
          aria-label={isExpanded ? t`Shrink sheet` : t`Expand sheet`}
          sx={{ flex: 'none', height: 44, mx: 8, mb: -3.5, pt: 1.25, alignItems: 'start', touchAction: 'none' }}
        >
          <Box component="span" sx={{ width: 44, height: 5, borderRadius: 3, bgcolor: 'text.disabled' }} />
        </ButtonBase>
        {children}
      </Box>
    </Drawer>
  );
}
