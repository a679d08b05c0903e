import { Breadcrumbs, Text } from '@mantine/core'
import { createContext, type ReactNode, use } from 'react'
import { ChevronRight } from 'react-bootstrap-icons'
import { createPortal } from 'react-dom'
import { type Destination, TextLink } from './links.tsx'
import classes from './page.module.css'

export interface Crumb {
  label: string
  link: Destination
}

/** The element in the top bar into which each page draws its breadcrumb. */
export const BreadcrumbSlot = createContext<HTMLElement | null>(null)

export function Breadcrumb({ crumbs, current }: { crumbs: readonly Crumb[]; current: string }): ReactNode {
  const slot = use(BreadcrumbSlot)
  if (!slot) return null
  return createPortal(
    <Breadcrumbs
      className={classes.breadcrumb}
      separator={<ChevronRight size={10} aria-hidden />}
      separatorMargin={8}
    >
      {crumbs.map(({ label, link }, depth) => (
        <TextLink key={depth} {...link} activeOptions={{ exact: true }} c="dimmed" truncate>
          {label}
        </TextLink>
      ))}
      <Text span inherit fw={550} truncate aria-current="page">
        {current}
      </Text>
    </Breadcrumbs>,
    slot,
  )
}
