import { ThemeIcon } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Icon } from 'react-bootstrap-icons'
import type { SearchResult } from '#contracts/search.ts'
import { toAddress } from '#kit/page/addresses.ts'
import type { Destination } from '#kit/page/links.tsx'
import { ICONS, typeLabelOf } from './result-types.ts'
import classes from './search.module.css'

/** Somewhere that a search can lead. */
export interface Lead {
  key: string
  icon: Icon
  title: string
  description?: string | null
  kind?: string
  link: Destination
}

export function leadTo(result: SearchResult): Lead {
  const { url, type, icon, title, description } = result
  return {
    key: `${type} ${url} ${title}`,
    icon: ICONS[icon],
    title,
    description,
    kind: typeLabelOf(result),
    link: toAddress(url),
  }
}

export function ResultFace({ lead: { icon: Shape, title, description, kind } }: { lead: Lead }): ReactNode {
  return (
    <>
      <ThemeIcon variant="light" size={34}>
        <Shape size={16} aria-hidden />
      </ThemeIcon>
      <div className={classes.words}>
        <div className={classes.title}>{title}</div>
        {description && <div className={classes.description}>{description}</div>}
      </div>
      {kind && <div className={classes.kind}>{kind}</div>}
    </>
  )
}
