import { Anchor, Modal } from '@mantine/core'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import { LoadingState } from '#kit/page/loading-state.tsx'

const FeedbackForm = lazy(async () => ({ default: (await import('../feedback-form.tsx')).FeedbackForm }))

/** For the footer. The form is made afresh each time it opens, so it starts empty after sending. */
export function FeedbackButton(): ReactNode {
  const [isOpen, setIsOpen] = useState(false)
  const close = (): void => setIsOpen(false)
  return (
    <>
      <Anchor component="button" type="button" onClick={() => setIsOpen(true)}>
        Feedback
      </Anchor>
      <Modal opened={isOpen} onClose={close} title="Send feedback" centered closeOnClickOutside={false}>
        <Suspense fallback={<LoadingState />}>
          <FeedbackForm close={close} />
        </Suspense>
      </Modal>
    </>
  )
}
