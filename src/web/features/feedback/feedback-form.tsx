import { Button, Checkbox, Group, Text, Textarea } from '@mantine/core'
import { useLocation } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { HandThumbsDown, HandThumbsDownFill, HandThumbsUp, HandThumbsUpFill } from 'react-bootstrap-icons'
import { FEEDBACK_URL_LENGTH, feedbackApi, NOTHING_SAID } from '#contracts/feedback.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { errorLines } from '#kit/api/api-error.ts'
import { refresh } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'

const THUMBS = [
  { isUp: true, label: 'Thumbs up', plain: HandThumbsUp, chosen: HandThumbsUpFill },
  { isUp: false, label: 'Thumbs down', plain: HandThumbsDown, chosen: HandThumbsDownFill },
]

export function FeedbackForm({ close }: { close(this: void): void }): ReactNode {
  const { email } = useCurrentUser()
  const currentUrl = useLocation({
    select: ({ pathname, searchStr }) => (pathname + searchStr).slice(0, FEEDBACK_URL_LENGTH),
  })
  const form = useApiForm(feedbackApi.send, {
    initialValues: { thumbsUp: null as boolean | null, message: '', contactOkay: false },
    toInput: (values) => ({ ...values, currentUrl }),
    validate: ({ thumbsUp, message }) => ({ message: thumbsUp === null && !message.trim() && NOTHING_SAID }),
  })
  const { submission } = form

  function choose(isUp: boolean): void {
    form.setFieldValue('thumbsUp', form.values.thumbsUp === isUp ? null : isUp)
    form.clearFieldError('message')
  }

  function onSaved(): void {
    notifySuccess('Feedback sent successfully')
    void refresh(feedbackApi.list)
    form.reset()
    close()
  }

  const buttons = <FormButtons submitLabel="Send" isPending={submission.isPending} onCancel={close} />
  const failure =
    submission.failure === undefined
      ? undefined
      : new Error(['Send feedback failed', ...errorLines(submission.failure)].join('. '))
  return (
    <Form submission={{ ...submission, failure }} onSaved={onSaved} buttons={buttons}>
      <Text size="sm" c="dimmed">
        It goes to the provider's staff, with your name and the address of this page.
      </Text>
      <Group gap="xs" grow>
        {THUMBS.map(({ isUp, label, plain, chosen }) => {
          const isChosen = form.values.thumbsUp === isUp
          const Shape = isChosen ? chosen : plain
          return (
            <Button
              key={label}
              variant={isChosen ? 'filled' : 'default'}
              px="xs"
              aria-pressed={isChosen}
              leftSection={<Shape aria-hidden />}
              onClick={() => choose(isUp)}
            >
              {label}
            </Button>
          )
        })}
      </Group>
      <Textarea label="Message" autosize minRows={4} maxRows={12} {...form.getInputProps('message')} />
      <Checkbox
        label="It is okay to contact me about this"
        description={email ? `They will see ${email}.` : 'Your account has no e-mail address yet.'}
        {...form.getInputProps('contactOkay', { type: 'checkbox' })}
      />
    </Form>
  )
}
