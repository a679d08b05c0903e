import { Modal, Text } from '@mantine/core'
import { useCanGoBack, useRouter } from '@tanstack/react-router'
import { type ReactNode, use } from 'react'
import type { Crumb } from '../page/breadcrumb.tsx'
import { Page } from '../page/page.tsx'
import { usePageTitle } from '../page/page-title.ts'
import { OverPage } from '../page/record-route.tsx'
import { useIsPhone } from '../page/screen-size.ts'
import { Section } from '../page/section.tsx'

export interface FrameProps {
  title: string
  description?: ReactNode
  /** The pages above the form. Cancelling falls back to the last of them. */
  crumbs: readonly Crumb[]
  wide?: boolean
}

interface FormFrameProps extends FrameProps {
  /** Another dialog stands over it, and Escape belongs to that. */
  isCovered?: boolean
  children: ReactNode
}

/** Leaves a form for wherever the user came from. */
export function useLeave(crumbs: readonly Crumb[]): () => void {
  const router = useRouter()
  const canGoBack = useCanGoBack()
  return () => {
    if (canGoBack) router.history.back()
    else void router.navigate({ ...(crumbs.at(-1)?.link ?? { to: '/' }), replace: true })
  }
}

/** A modal over the page that the form was opened from, or else a page of its own. */
export function FormFrame(props: FormFrameProps): ReactNode {
  const { title, description, crumbs, wide, children } = props
  if (use(OverPage)) return <FormModal {...props} />
  return (
    <Page title={title} description={description} crumbs={crumbs} maxWidth={wide ? 980 : 760}>
      <Section>{children}</Section>
    </Page>
  )
}

function FormModal({ title, description, crumbs, wide, isCovered, children }: FormFrameProps): ReactNode {
  usePageTitle(title)
  const leave = useLeave(crumbs)
  const isPhone = useIsPhone()
  return (
    <Modal
      opened
      title={title}
      size={wide ? 980 : 700}
      fullScreen={isPhone}
      onClose={leave}
      closeOnClickOutside={false}
      closeOnEscape={!isCovered}
    >
      {description && (
        <Text size="sm" c="dimmed" mb="md">
          {description}
        </Text>
      )}
      {children}
    </Modal>
  )
}
