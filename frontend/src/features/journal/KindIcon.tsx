import type { JournalKind } from '@contract/care';
import type { SvgIconComponent } from '@mui/icons-material';
import Basket from '@mui/icons-material/ShoppingBasketOutlined';
import Compost from '@mui/icons-material/CompostOutlined';
import Cut from '@mui/icons-material/ContentCutOutlined';
import Flag from '@mui/icons-material/FlagOutlined';
import Flower from '@mui/icons-material/LocalFloristOutlined';
import Grain from '@mui/icons-material/GrainOutlined';
import Grass from '@mui/icons-material/GrassOutlined';
import Healing from '@mui/icons-material/HealingOutlined';
import Notes from '@mui/icons-material/EditNoteOutlined';
import Place from '@mui/icons-material/PlaceOutlined';
import Ruler from '@mui/icons-material/StraightenOutlined';
import WaterDrop from '@mui/icons-material/WaterDropOutlined';
import Yard from '@mui/icons-material/YardOutlined';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';

export const KIND_STYLES: Record<JournalKind, { Icon: SvgIconComponent; tint: string }> = {
  WATER: { Icon: WaterDrop, tint: 'tint.sky' },
  FEED: { Icon: Compost, tint: 'tint.leaf' },
  PRUNE: { Icon: Cut, tint: 'tint.plum' },
  REPOT: { Icon: Yard, tint: 'tint.clay' },
  SOW: { Icon: Grain, tint: 'tint.sun' },
  TRANSPLANT: { Icon: Grass, tint: 'tint.leaf' },
  TREAT: { Icon: Healing, tint: 'tint.indigo' },
  BLOOM: { Icon: Flower, tint: 'tint.rose' },
  HARVEST: { Icon: Basket, tint: 'tint.clay' },
  MEASURE: { Icon: Ruler, tint: 'tint.sun' },
  NOTE: { Icon: Notes, tint: 'tint.stone' },
  STATUS: { Icon: Flag, tint: 'tint.stone' },
  MOVE: { Icon: Place, tint: 'tint.stone' },
};

export function KindIcon({ kind }: { kind: JournalKind }): ReactElement {
  const { Icon } = KIND_STYLES[kind];
  return <Icon fontSize="small" />;
}

/** The icon on a disc of the kind's own colour. */
export function KindDisc({ kind }: { kind: JournalKind }): ReactElement {
  const { tint } = KIND_STYLES[kind];
  return (
    <Box
      component="span"
      sx={{
        display: 'grid',
        placeItems: 'center',
        flexShrink: 0,
        width: 36,
        height: 36,
        borderRadius: '50%',
        bgcolor: `${tint}.bg`,
        color: `${tint}.fg`,
      }}
    >
      <KindIcon kind={kind} />
    </Box>
  );
}
