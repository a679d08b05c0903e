import { Breadcrumbs, Text } from '@mantine/core'
import { createContext, type ReactNode, use } from 'react'
import { ChevronLeft, ChevronRight } from 'react-bootstrap-icons'
import { createPortal } from 'react-dom'
import { type Destination, TextLink } from './links.tsx'
import classes from './page.module.css'
import { useIsPhone } from './screen-size.ts'

export interface Crumb {
  label: string
  link: Destination
}

/** The element in the top bar into which each page draws its breadcrumb. */
export const BreadcrumbSlot = createContext<HTMLElement | null>(null)

export function Breadcrumb({ crumbs, current }: { crumbs: readonly Crumb[]; current: string }): ReactNode {
  const slot = use(BreadcrumbSlot)
  const isPhone = useIsPhone()
  if (!slot) return null
  if (isPhone) return <WayBack parent={crumbs.at(-1)} />
  return createPortal(
    <nav aria-label="Breadcrumb">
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
      </Breadcrumbs>
    </nav>,
    slot,
  )
}

/** A phone's top bar has no room for a name, so the way back stands above the heading. */
function WayBack({ parent }: { parent: Crumb | undefined }): ReactNode {
  if (!parent) return null
  return (
    <nav aria-label="Breadcrumb" className={classes.wayBack}>
      <TextLink {...parent.link} activeOptions={{ exact: true }} c="dimmed">
        <ChevronLeft size={12} aria-hidden /> {parent.label}
      </TextLink>
    </nav>
  )
}
