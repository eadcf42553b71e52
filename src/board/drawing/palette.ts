/** The colours that each theme draws on the canvas. Those of the frame and the cursor are in `board.css`. */

export type Theme = 'light' | 'dark' | 'classic' | 'contrast';

const LIGHT = {
  covered: '#6f8dc2',
  open: '#f4f6fa',
  pressed: '#cbd6e9',
  flagged: '#ffdf94',
  flag: '#d8261c',
  pole: '#27324a',
  /** A symbol on a covered tile, such as a question mark. */
  mark: '#101a30',
  mine: '#1c2538',
  /** The tile under a mine that a loss shows, and under a wrong flag. */
  shown: '#d5dcea',
  cross: '#b3140c',
  exploded: '#e5231b',
  /** The burst behind an exploded mine. */
  flash: '#ffe14d',
  /** The clues 1 to 8, in the classic order of hues. They and `dim` have a contrast of 4.5:1 or more on `open`. */
  clues: ['#1560d8', '#177a35', '#cf2222', '#27248f', '#8c2f12', '#08757d', '#14171f', '#5c6370'],
  dim: '#69707f',
  /** The translucent colour that fades the cells around a proof. */
  veil: '#e9edf480',
};

/** `bevel` colours the edges of raised tiles. Without it, tiles are flat and rounded. */
export type Palette = Readonly<typeof LIGHT & { bevel?: { light: string; dark: string } }>;

export const PALETTES: Record<Theme, Palette> = {
  light: LIGHT,
  dark: {
    covered: '#566d9c',
    open: '#171c27',
    pressed: '#2f3b55',
    flagged: '#c9a85e',
    flag: '#ad120a',
    pole: '#1c2538',
    mark: '#ffffff',
    mine: '#b4bed2',
    shown: '#2f384b',
    cross: '#ff7d72',
    exploded: '#f5342b',
    flash: '#ffe14d',
    clues: ['#66b0ff', '#5fd37c', '#ff7b72', '#b0a4ff', '#e8a066', '#4fd6d6', '#f2f4f8', '#a6adbb'],
    dim: '#7d8597',
    veil: '#12161f80',
  },
  classic: {
    covered: '#bdbdbd',
    open: '#d9d9d9',
    pressed: '#d9d9d9',
    flagged: '#bdbdbd',
    flag: '#dd0000',
    pole: '#000000',
    mark: '#000000',
    mine: '#000000',
    shown: '#d9d9d9',
    cross: '#c40000',
    exploded: '#ff0000',
    flash: '#ffff00',
    clues: ['#0000ff', '#006b00', '#bd0000', '#000080', '#800000', '#006666', '#000000', '#555555'],
    dim: '#5e5e5e',
    veil: '#c3c3c380',
    bevel: { light: '#ffffff', dark: '#767676' },
  },
  contrast: {
    covered: '#b3b3b3',
    open: '#000000',
    pressed: '#595959',
    flagged: '#ffe600',
    flag: '#b80000',
    pole: '#000000',
    mark: '#000000',
    mine: '#ffffff',
    shown: '#333333',
    cross: '#ff8080',
    exploded: '#ff1f1f',
    flash: '#ffff00',
    clues: ['#6cc0ff', '#4dff6a', '#ff8080', '#c7b3ff', '#ffb054', '#3dffff', '#ffffff', '#c4c4c4'],
    dim: '#999999',
    veil: '#00000080',
  },
};
