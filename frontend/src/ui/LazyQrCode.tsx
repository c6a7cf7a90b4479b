import Skeleton from '@mui/material/Skeleton';
import { lazy, type ReactElement, Suspense } from 'react';

const QrCodeSvg = lazy(async () => ({ default: (await import('qrcode.react')).QRCodeSVG }));

/** The blank border that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

interface LazyQrCodeProps {
  value: string;
  title: string;
  size?: number;
  level?: 'L' | 'M' | 'Q' | 'H';
  margin?: boolean;
}

/** Black on white in both themes, for the scanner's sake. Takes the smallest of versions 1 to 40 that fits. */
export function LazyQrCode({ value, title, size = 128, level = 'L', margin = false }: LazyQrCodeProps): ReactElement {
  return (
    <Suspense fallback={<Skeleton variant="rounded" width={size} height={size} />}>
      <QrCodeSvg
        value={value}
        title={title}
        size={size}
        level={level}
        boostLevel={false}
        marginSize={margin ? QUIET_ZONE : 0}
        style={{ display: 'block' }}
      />
    </Suspense>
  );
}
