export interface Colour {
  readonly fill: string;
  /** For writing on it. */
  readonly ink: string;
}

const LIGHT = "#ffffff";
const DARK = "#221c17";

const NAMED: Record<string, Colour> = {
  red: { fill: "#cf3434", ink: LIGHT },
  yellow: { fill: "#f5c53a", ink: DARK },
  green: { fill: "#25824a", ink: LIGHT },
  blue: { fill: "#2563c4", ink: LIGHT },
  orange: { fill: "#f08c35", ink: DARK },
  purple: { fill: "#7a4cb0", ink: LIGHT },
  turquoise: { fill: "#62cdc6", ink: DARK },
  pink: { fill: "#f4a9c4", ink: DARK },
  brown: { fill: "#80532f", ink: LIGHT },
  white: { fill: "#fbf7ee", ink: DARK },
  black: { fill: "#33302e", ink: LIGHT },
  lime: { fill: "#b4d650", ink: DARK },
  grey: { fill: "#b4b0aa", ink: DARK },
};

export const COLOUR_NAMES = Object.keys(NAMED);
const COLOURS = Object.values(NAMED);

/** Steps of the golden angle keep any number of hues well apart. */
const HUE_STEP = 137.5;

/** Red, green and blue, of "#rrggbb". */
export const channelsOf = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** A symbol's own colour if a photo gave it one, and otherwise that of its art. */
export function paintOf({ art, colour }: { readonly art: number; readonly colour?: string }): Colour {
  if (!colour) return colourOf(art);
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return { fill: colour, ink: 0.3 * red + 0.6 * green + 0.1 * blue > 135 ? DARK : LIGHT };
}

export function colourOf(art: number): Colour {
  const hue = Math.round(art * HUE_STEP) % 360;
  return (
    COLOURS[art] ?? (art % 2 ? { fill: `hsl(${hue} 60% 29%)`, ink: LIGHT } : { fill: `hsl(${hue} 62% 74%)`, ink: DARK })
  );
}
