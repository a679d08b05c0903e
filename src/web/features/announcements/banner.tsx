import { Box, Button, CloseButton, VisuallyHidden } from '@mantine/core'
import { type ReactNode, useId } from 'react'
import type { AnnouncementType } from '#domain/accounts/announcements.ts'
import { ButtonLink, type Destination } from '#kit/page/links.tsx'
import classes from './banner.module.css'
import { TYPE_LOOKS } from './looks.ts'

export type Remedy = { label: string } & ({ link: Destination } | { run(this: void): void })

interface BannerProps {
  type: AnnouncementType
  message: string
  remedy?: Remedy | undefined
  onDismiss?: (() => void) | undefined
}

const SMALL = { size: 'compact-xs', variant: 'default', h: 26, px: 'xs' }

export function Banner({ type, message, remedy, onDismiss }: BannerProps): ReactNode {
  const messageId = useId()
  const { label, colour, icon: Shape } = TYPE_LOOKS[type]
  return (
    <Box className={classes.banner} style={{ '--banner-colour': `var(--mantine-color-${colour}-text)` }}>
      <Shape size={14} aria-hidden />
      <div className={classes.body}>
        <p id={messageId} className={classes.message}>
          <VisuallyHidden>{label}: </VisuallyHidden>
          {message}
        </p>
        {remedy &&
          ('link' in remedy ? (
            <ButtonLink {...remedy.link} {...SMALL}>
              {remedy.label}
            </ButtonLink>
          ) : (
            <Button onClick={remedy.run} {...SMALL}>
              {remedy.label}
            </Button>
          ))}
      </div>
      {onDismiss && (
        <CloseButton
          size={26}
          iconSize={16}
          aria-label="Dismiss"
          aria-describedby={messageId}
          onClick={onDismiss}
        />
      )}
    </Box>
  )
}
