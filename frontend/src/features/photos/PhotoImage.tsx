import { t } from '@lingui/core/macro';
import { useTheme } from '@mui/material/styles';
import { type ReactElement, type ReactNode, useState } from 'react';
import { formatDay } from '../../lib/dates';
import type { PhotoFaceFragment } from './photos.generated';
import { useMediaCookie } from './useMediaCookie';

export type Picture = Pick<PhotoFaceFragment, 'id' | 'previewUrl' | 'thumbnailUrl' | 'takenOn'> & {
  caption?: string | null;
};

interface PhotoImageProps {
  photo: Picture;
  size?: 'thumbnail' | 'preview';
  /** `contain` shows all of it; `cover` crops it to fill its parent. */
  fit?: 'cover' | 'contain';
  alt?: string;
  /** Shown if the image cannot be loaded. */
  fallback?: ReactNode;
}

export const photoLabel = (photo: Picture): string =>
  photo.caption ?? t`Photo of ${{ date: formatDay(photo.takenOn) }}`;

/** Fills its parent. */
export function PhotoImage(props: PhotoImageProps): ReactElement {
  const { photo, size = 'thumbnail', fit = 'cover', alt = photoLabel(photo), fallback } = props;
  const src = size === 'preview' ? photo.previewUrl : photo.thumbnailUrl;
  const mayLoad = useMediaCookie();
  const [failedSrc, setFailedSrc] = useState<string>();
  // Plain elements, since every photo on the screen renders in one task when the cookie arrives.
  const frame = {
    display: 'block',
    width: '100%',
    height: '100%',
    background: useTheme().vars.palette.background.sunken,
  };

  if (!mayLoad) return <div style={frame} />;
  if (fallback && failedSrc === src) return <>{fallback}</>;
  return (
    <img
      src={src}
      alt={alt}
      loading="lazy"
      draggable={false}
      onError={() => setFailedSrc(src)}
      style={{ ...frame, objectFit: fit }}
    />
  );
}
