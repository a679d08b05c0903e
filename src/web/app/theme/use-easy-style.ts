import { useHotkeys, useLocalStorage } from '@mantine/hooks'
import { useLayoutEffect } from 'react'
import { EASY_STYLE_KEYS } from '#kit/page/shortcuts.ts'
import './easy-style.css'

/** The easy-on-the-eyes style, which this browser remembers. */
export function useEasyStyle(): void {
  const [isOn, setIsOn] = useLocalStorage({
    key: 'lintel-easy-style',
    defaultValue: false,
    getInitialValueInEffect: false,
  })
  useLayoutEffect(() => void document.documentElement.toggleAttribute('data-easy', isOn), [isOn])

  function toggle({ repeat }: KeyboardEvent): void {
    if (repeat) return
    setIsOn(!isOn)
    const state = isOn ? 'off' : `on. ${EASY_STYLE_KEYS.join('+')} turns it off`
    void import('#kit/actions/notify.ts').then(({ notifySuccess }) =>
      notifySuccess(`Easy on the eyes is ${state}`),
    )
  }
  // Not Ctrl+Alt+E, which types é or €. On a Mac this pair types an accent, so it is ignored in a text field.
  useHotkeys([['alt+shift+KeyE', toggle, { usePhysicalKeys: true }]])
}
