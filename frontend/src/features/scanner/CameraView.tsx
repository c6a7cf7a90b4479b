import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Notice } from '../../ui/Notice';
import { decodePicture } from './readCode';

const LOOK_EVERY_MS = 150;
/** A label in a shaking hand is unreadable now and then, without having left. */
const GONE_AFTER_MS = 1000;
const FRAME_SIZE = 800;

function whyNoCamera(error: unknown): string {
  if (!window.isSecureContext) return t`Browsers give a page the camera only over HTTPS or on localhost.`;
  if (error instanceof DOMException && error.name === 'NotAllowedError')
    return t`The browser was not allowed to use the camera.`;
  return t`No camera could be started.`;
}

interface CameraViewProps {
  onCode: (text: string) => void;
  /** What a scan now means. When it changes, the code in view is reported again. */
  purpose: string;
}

/** Reports a code once each time that it comes into view. */
export function CameraView({ onCode, purpose }: CameraViewProps): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const [problem, setProblem] = useState<string>();
  const lastSeen = useRef({ text: '', purpose, at: 0 });
  const see = useEffectEvent((text: string | undefined) => {
    const last = lastSeen.current;
    const at = performance.now();
    if (text) lastSeen.current = { text, purpose, at };
    else if (at - last.at > GONE_AFTER_MS) last.text = '';
    if (text && (text !== last.text || purpose !== last.purpose)) onCode(text);
  });

  useEffect(() => {
    let isOpen = true;
    let timer: number | undefined;

    function look(): void {
      const view = video.current;
      const text =
        view && !document.hidden ? decodePicture(view, view.videoWidth, view.videoHeight, FRAME_SIZE) : undefined;
      see(text);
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
    return (
      <Notice severity="info">
        {problem} {t`Take a photo of the label, or type the plant's number.`}
      </Notice>
    );
  return (
    <Box
      component="video"
      ref={video}
      autoPlay
      muted
      playsInline
      aria-label={t`Camera`}
      sx={{ width: '100%', aspectRatio: '4 / 3', objectFit: 'cover', borderRadius: '12px', bgcolor: 'common.black' }}
    />
  );
}
