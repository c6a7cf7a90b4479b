import type { BadgeVariant } from '@contract/vocabulary';
import { keyframes } from '@emotion/react';
import type { CSSObject, Theme } from '@mui/material/styles';

const shimmer = keyframes({ from: { backgroundPosition: '150% 0' }, to: { backgroundPosition: '-50% 0' } });

const wash = ({ bg, fg }: { bg: string; fg: string }): CSSObject => ({ background: bg, color: fg });

/** The colours of a badge variant. One that this version does not know looks like `default`. */
export function variantStyle({ vars: { palette } }: Theme, variant: string): CSSObject {
  const { tint, gold } = palette;
  const plain = wash({ bg: palette.action.hover, fg: palette.text.secondary });
  const styles: Partial<Record<string, CSSObject>> = {
    default: plain,
    secondary: wash(tint.clay),
    success: wash(tint.leaf),
    warning: wash(tint.sun),
    danger: wash({ bg: palette.error.main, fg: palette.error.contrastText }),
    info: wash(tint.sky),
    purple: wash(tint.plum),
    pink: wash(tint.rose),
    indigo: wash(tint.indigo),
    gray: wash(tint.stone),
    outline: { background: 'none', color: palette.text.primary, boxShadow: `inset 0 0 0 1px ${palette.text.disabled}` },
    gold: {
      color: gold.fg,
      background: `linear-gradient(110deg, ${gold.base} 38%, ${gold.glint} 50%, ${gold.base} 62%) 0 0 / 200% 100% ${gold.base}`,
      animation: `${shimmer} 3s linear infinite`,
    },
  } satisfies Record<BadgeVariant, CSSObject>;
  return styles[variant] ?? plain;
}
