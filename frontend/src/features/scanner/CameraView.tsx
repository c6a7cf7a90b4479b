import Box from '@mui/material/Box';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Notice } from '../../ui/Notice';
import { decodePicture } from './decode';

const LOOK_EVERY_MS = 150;
const FRAME_SIZE = 800;

function whyNoCamera(error: unknown): string {
  if (!window.isSecureContext) return 'Browsers give a page the camera only over HTTPS or on localhost.';
  if (error instanceof DOMException && error.name === 'NotAllowedError')
    return 'The browser was not allowed to use the camera.';
  return 'No camera could be started.';
}

/** Reports a code once, however long it stays in view, and again only after another has been seen. */
export function CameraView({ onCode }: { onCode: (text: string) => void }): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const [problem, setProblem] = useState<string>();
  const report = useEffectEvent(onCode);

  useEffect(() => {
    let isOpen = true;
    let timer: number | undefined;
    let lastSeen: string | undefined;

    function look(): void {
      const view = video.current;
      const text =
        view && !document.hidden ? decodePicture(view, view.videoWidth, view.videoHeight, FRAME_SIZE) : undefined;
      if (text && text !== lastSeen) report((lastSeen = text));
      timer = window.setTimeout(look, LOOK_EVERY_MS);
    }

    async function start(): Promise<MediaStream> {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: 'environment', width: { ideal: 1280 } },
      });
      if (isOpen && video.current) {
        video.current.srcObject = stream;
        look();
      }
      return stream;
    }

    const started = start().catch((error: unknown) => setProblem(whyNoCamera(error)));
    return () => {
      isOpen = false;
      clearTimeout(timer);
      void started.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
    };
  }, []);

  if (problem)
    return <Notice severity="info">{problem} Take a photo of the label, or type the plant&apos;s number.</Notice>;
  return (
    <Box
      component="video"
      ref={video}
      autoPlay
      muted
      playsInline
      aria-label="Camera"
      sx={{ width: '100%', aspectRatio: '4 / 3', objectFit: 'cover', borderRadius: '12px', bgcolor: 'common.black' }}
    />
  );
}
