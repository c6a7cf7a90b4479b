import type { ReactElement } from 'react';
import { PlantDrawing } from '../varieties/PlantDrawing';
import type { PlantSummaryFragment } from './plants.generated';

/** What stands for a plant on its card, its row and its page. It fills its parent. */
export function PlantPicture({ plant }: { plant: PlantSummaryFragment }): ReactElement {
  return <PlantDrawing plantType={plant.variety?.plantType} />;
}
