import { UnstyledButton } from '@mantine/core'
import { useLocalStorage } from '@mantine/hooks'
import { type ReactNode, use, useState } from 'react'
import { ChevronDown, ChevronRight } from 'react-bootstrap-icons'
import { MenuCollapsed } from './menu-entry.tsx'
import classes from './shell.module.css'

interface MenuFoldProps {
  label: string
  /** Until the user chooses. */
  startsOpen: boolean
  /** The page on screen is one of its own. */
  holdsCurrent?: boolean
  children: ReactNode
}

/** A section of the menu that folds away. The browser remembers the choice, and going to one of its pages opens it. */
export function MenuFold({ label, startsOpen, holdsCurrent = false, children }: MenuFoldProps): ReactNode {
  const [choice, setChoice] = useLocalStorage<boolean | null>({
    key: `menu ${label}`,
    defaultValue: null,
    getInitialValueInEffect: false,
  })
  const [wasFoldedHere, setWasFoldedHere] = useState(false)
  if (wasFoldedHere && !holdsCurrent) setWasFoldedHere(false)
  if (use(MenuCollapsed)) {
    return (
      <>
        <div className={classes.heading} />
        {children}
      </>
    )
  }

  const isOpen = holdsCurrent ? !wasFoldedHere : (choice ?? startsOpen)
  const Chevron = isOpen ? ChevronDown : ChevronRight
  function toggle(): void {
    setChoice(!isOpen)
    setWasFoldedHere(isOpen)
  }
  return (
    <>
      <UnstyledButton className={classes.fold} aria-expanded={isOpen} onClick={toggle}>
        {label}
        <Chevron size={11} aria-hidden />
      </UnstyledButton>
      {isOpen && children}
    </>
  )
}
