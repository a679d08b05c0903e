// The keys that work on every page, as this keyboard labels them.

const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent)

export const SEARCH_KEYS = [isApple ? '⌘' : 'Ctrl', 'K']
export const EASY_STYLE_KEYS = [isApple ? 'Option' : 'Alt', 'Shift', 'E']
