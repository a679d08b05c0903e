import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import classes from './help.module.css'

interface PageLinkProps {
  pageName: string
  anchor?: string
  title: ReactNode
  children: ReactNode
}

/** A row in a list of pages or of search results. */
export function PageLink({ pageName, anchor, title, children }: PageLinkProps): ReactNode {
  return (
    <li>
      <Link to="/help/$pageName" params={{ pageName }} hash={anchor} className={classes.row}>
        <span className={classes.rowTitle}>{title}</span>
        {children}
      </Link>
    </li>
  )
}

export function PageLinks({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul className={classes.rows} aria-label={label}>
      {children}
    </ul>
  )
}
