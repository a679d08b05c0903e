import { type CSSVariablesResolver, createTheme } from '@mantine/core'

export const theme = createTheme({
  colors: {
    brand: [
      '#e3f7fe',
      '#c2ecfc',
      '#8adcf8',
      '#4cc8f3',
      '#22bcf0',
      '#00b0ed',
      '#0094c8',
      '#0076a0',
      '#005f80',
      '#004a64',
    ],
    dark: [
      '#e2e8ee',
      '#c2cbd4',
      '#a6b0bb',
      '#8793a0',
      '#34424f',
      '#293541',
      '#202b35',
      '#18222b',
      '#111920',
      '#0b1116',
    ],
  },
  primaryColor: 'brand',
  // White on the logo's own blue is 2.49:1, which fails WCAG.
  primaryShade: 7,
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  headings: {
    fontWeight: '650',
    sizes: {
      h1: { fontSize: '1.625rem', lineHeight: '1.25' },
      h2: { fontSize: '1rem' },
      h3: { fontSize: '0.875rem' },
    },
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Alert: { defaultProps: { variant: 'light' } },
    Anchor: { defaultProps: { inherit: true } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'error', 'description'] } },
    Modal: {
      defaultProps: {
        closeButtonProps: { 'aria-label': 'Close' },
        overlayProps: { backgroundOpacity: 0.45 },
      },
    },
    NumberInput: { defaultProps: { hideControls: true } },
  },
})

/** Text on each tint, dark enough or light enough for WCAG AA. The library's own shades fall short. */
function tones(text: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(text).map(([name, value]) => [`--mantine-color-${name}-light-color`, value]),
  )
}

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c656e',
    '--mantine-color-placeholder': '#6b737c',
    '--mantine-color-error': '#c92a2a',
    '--mantine-color-red-filled': '#c92a2a',
    '--mantine-color-red-filled-hover': '#a61e1e',
    '--mantine-color-red-text': '#c92a2a',
    '--mantine-color-anchor': '#006a90',
    '--mantine-color-text': '#16212b',
    '--lintel-canvas': '#f4f6f8',
    '--lintel-line': '#e1e6eb',
    ...tones({ brand: '#005f80', green: '#1a6330', red: '#a61e1e', yellow: '#714b00', gray: '#424a52' }),
  },
  dark: {
    '--mantine-color-dimmed': '#a6b0bb',
    '--mantine-color-placeholder': '#94a0ac',
    '--mantine-color-error': '#ff8787',
    '--mantine-color-red-filled': '#c92a2a',
    '--mantine-color-red-filled-hover': '#a61e1e',
    '--mantine-color-red-text': '#ff8787',
    '--mantine-color-anchor': '#4cc8f3',
    '--lintel-canvas': '#111920',
    '--lintel-line': '#293541',
    ...tones({ brand: '#8adcf8', green: '#8ce99a', red: '#ffb3b3', yellow: '#ffe066', gray: '#ced4da' }),
  },
})
