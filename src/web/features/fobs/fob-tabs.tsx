import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import classes from './fob-tabs.module.css'
import { useNoun } from './public/noun.ts'

const VIEWS = [
  ['All', '/administration/$noun'],
  ['Overview', '/administration/$noun/overview'],
  ['Expiring', '/administration/$noun/expiring'],
  ['Recently activated', '/administration/$noun/recently-activated'],
  ['Recently deactivated', '/administration/$noun/recently-deactivated'],
  ['Cloud', '/administration/$noun/cloud'],
  ['Available', '/administration/$noun/available-cloud-fobs'],
] as const

export function FobTabs(): ReactNode {
  const noun = useNoun()
  return (
    <nav className={classes.tabs} aria-label="Views">
      {VIEWS.map(([label, to]) => (
        <Link key={to} to={to} params={{ noun }} activeOptions={{ exact: true, includeSearch: false }}>
          {label}
        </Link>
      ))}
    </nav>
  )
}
