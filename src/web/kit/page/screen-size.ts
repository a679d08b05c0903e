import { useMediaQuery } from '@mantine/hooks'

// So that the first drawing is already the right one.
const AT_ONCE = { getInitialValueInEffect: false }

export function useIsPhone(): boolean {
  return useMediaQuery('(width < 568px)', false, AT_ONCE)
}

/** By default, wide enough for the menu to stand beside the page. */
export function useIsWide(pixels = 768): boolean {
  return useMediaQuery(`(width >= ${pixels}px)`, true, AT_ONCE)
}
