/** WCAG's level AA for body text. A board's text is large, but it is read from across a room. */
const LEAST_CONTRAST = 4.5

function luminanceOf(colour: string): number {
  const channel = (at: number): number => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16) / 255
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4
  }
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5)
}

/** Of two `#rrggbb` colours, as WCAG defines it: from 1 to 21. */
export function contrastRatio(one: string, other: string): number {
  const luminances = [luminanceOf(one), luminanceOf(other)]
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05)
}

/** What to tell someone who has chosen these colours, or null if they read well. */
export function contrastWarning(textColour: string, backgroundColour: string): string | null {
  const ratio = contrastRatio(textColour, backgroundColour)
  if (ratio >= LEAST_CONTRAST) return null
  // Rounded down, so that 4.49 is never said to be 4.5.
  const shown = (Math.floor(ratio * 10) / 10).toFixed(1)
  return `These colours will be hard to read: their contrast is ${shown} to 1, and should be at least ${LEAST_CONTRAST} to 1.`
}
