import { type DOMAttributes, useRef, useState } from 'react';

/** Heights at which a bottom sheet rests, in per cent of the screen. */
const SNAP_POINTS = { low: 50, high: 90 } as const;
const DRAG_THRESHOLD_PX = 100;
const TAP_TOLERANCE_PX = 5;

export interface SheetDrag {
  height: string;
  isDragging: boolean;
  isExpanded: boolean;
  handleProps: DOMAttributes<HTMLElement>;
  reset: () => void;
}

/** A drag of over 100 px moves the sheet one snap point, or closes it from the lower one. A tap toggles it. */
export function useSheetDrag(onClose: () => void): SheetDrag {
  const [isExpanded, setExpanded] = useState(false);
  const [pulledDown, setPulledDown] = useState(0);
  const startY = useRef<number | undefined>(undefined);
  const wasDragged = useRef(false);

  const endDrag = (): void => {
    startY.current = undefined;
    setPulledDown(0);
  };

  return {
    height: `calc(${SNAP_POINTS[isExpanded ? 'high' : 'low']}dvh - ${pulledDown}px)`,
    isDragging: pulledDown !== 0,
    isExpanded,
    reset: () => setExpanded(false),
    handleProps: {
      onPointerDown: (event) => {
        startY.current = event.clientY;
        wasDragged.current = false;
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove: (event) => {
        if (startY.current !== undefined) setPulledDown(event.clientY - startY.current);
      },
      onPointerUp: (event) => {
        const distance = event.clientY - (startY.current ?? event.clientY);
        wasDragged.current = Math.abs(distance) > TAP_TOLERANCE_PX;
        endDrag();
        if (Math.abs(distance) <= DRAG_THRESHOLD_PX) return;
        if (distance > 0 && !isExpanded) onClose();
        else setExpanded(distance < 0);
      },
      onPointerCancel: endDrag,
      onClick: () => {
        if (!wasDragged.current) setExpanded(!isExpanded);
        wasDragged.current = false;
      },
    },
  };
}
