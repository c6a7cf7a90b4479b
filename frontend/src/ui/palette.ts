import type { PaletteOptions } from '@mui/material/styles';

export type TintName = 'leaf' | 'clay' | 'sun' | 'sky' | 'rose' | 'plum' | 'indigo' | 'stone';

/** Washes of colour for chips, placeholders and charts. Each `fg` is readable on its `bg` and on paper. */
type Tints = Record<TintName, { bg: string; fg: string }>;

interface Gold {
  base: string;
  glint: string;
  fg: string;
}

declare module '@mui/material/styles' {
  interface Palette {
    tint: Tints;
    gold: Gold;
  }
  interface PaletteOptions {
    tint?: Tints;
    gold?: Gold;
  }
  interface TypeBackground {
    sunken: string;
  }
}

const gold: Gold = { base: '#e2b53e', glint: '#fbeeb4', fg: '#3d2b00' };

/** Leaf green and ink on warm paper. */
export const daylight: PaletteOptions = {
  primary: { main: '#2f6238', dark: '#234b2b', light: '#5d8c61', contrastText: '#fffdf7' },
  secondary: { main: '#a04a26', contrastText: '#fffdf7' },
  success: { main: '#2f6b3a', contrastText: '#fffdf7' },
  warning: { main: '#875a00', contrastText: '#fffdf7' },
  error: { main: '#ab2f28', contrastText: '#fffdf7' },
  info: { main: '#28607a', contrastText: '#fffdf7' },
  background: { default: '#f6f1e4', paper: '#fffdf7', sunken: '#eee7d5' },
  text: { primary: '#23291f', secondary: '#5a5f4f', disabled: '#85887a' },
  divider: '#ddd4bd',
  tint: {
    leaf: { bg: '#dfebd3', fg: '#28552f' },
    clay: { bg: '#f6dfcf', fg: '#883c1c' },
    sun: { bg: '#f8e9b9', fg: '#6d4a00' },
    sky: { bg: '#d9e9ee', fg: '#1f536b' },
    rose: { bg: '#f7dde3', fg: '#912a4f' },
    plum: { bg: '#eadff0', fg: '#633a7d' },
    indigo: { bg: '#dee1f3', fg: '#39428b' },
    stone: { bg: '#e8e4d8', fg: '#4c4f44' },
  },
  gold,
};

/** The same notebook by lamplight. */
export const lamplight: PaletteOptions = {
  primary: { main: '#9ccb8f', dark: '#b4dba9', light: '#c5e3bc', contrastText: '#11200f' },
  secondary: { main: '#e9a37e', contrastText: '#2b1308' },
  success: { main: '#93cc90', contrastText: '#11200f' },
  warning: { main: '#e5bd66', contrastText: '#271c02' },
  error: { main: '#f39a90', contrastText: '#300c09' },
  info: { main: '#90c4da', contrastText: '#0b1f28' },
  background: { default: '#141a15', paper: '#1c241d', sunken: '#101511' },
  text: { primary: '#ece8da', secondary: '#b0b5a2', disabled: '#7c8273' },
  divider: '#343f34',
  tint: {
    leaf: { bg: '#283c29', fg: '#b6dcaa' },
    clay: { bg: '#442c1f', fg: '#f2bb9c' },
    sun: { bg: '#3f3516', fg: '#efd287' },
    sky: { bg: '#1f3741', fg: '#a9d5e6' },
    rose: { bg: '#44262f', fg: '#f3b4c7' },
    plum: { bg: '#372a42', fg: '#d8bdea' },
    indigo: { bg: '#292e4b', fg: '#bdc4f4' },
    stone: { bg: '#30362f', fg: '#cfd1c3' },
  },
  gold,
};
