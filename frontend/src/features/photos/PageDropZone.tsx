import { t } from '@lingui/core/macro';
import Backdrop from '@mui/material/Backdrop';
import Paper from '@mui/material/Paper';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';

const DRAG_EVENTS = ['dragover', 'dragleave', 'drop'] as const;

/** Takes files dropped anywhere on the page: a near miss would otherwise open the file in place of the app. */
export function PageDropZone({ onFiles }: { onFiles: (files: File[]) => void }): ReactElement {
  const [isOver, setIsOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    // eslint-disable-next-line lingui/no-unlocalized-strings
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(event.type === 'dragover' || event.relatedTarget !== null);
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of DRAG_EVENTS) window.addEventListener(type, (event) => onDrag(event), listening);
    return () => listening.abort();
  }, []);

  return (
    <Backdrop open={isOver} unmountOnExit sx={{ zIndex: 'tooltip', pointerEvents: 'none' }}>
      <Paper sx={{ p: 5, border: '2px dashed', borderColor: 'primary.main', typography: 'h4' }}>
        {t`Drop to add photos`}
      </Paper>
    </Backdrop>
  );
}
