import type { ReactElement } from 'react';
import { PhotoImage } from '../photos/PhotoImage';
import { PlantDrawing } from '../varieties/PlantDrawing';
import type { PlantSummaryFragment } from './plants.generated';

interface PlantPictureProps {
  plant: Pick<PlantSummaryFragment, 'variety' | 'coverPhoto'>;
  size?: 'thumbnail' | 'preview';
}

/** What stands for a plant on its card, its row and its page. It fills its parent. */
export function PlantPicture({ plant, size }: PlantPictureProps): ReactElement {
  const drawing = <PlantDrawing plantType={plant.variety?.plantType} />;
  return plant.coverPhoto ? <PhotoImage photo={plant.coverPhoto} size={size} alt="" fallback={drawing} /> : drawing;
}
