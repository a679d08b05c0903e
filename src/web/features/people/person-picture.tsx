import { Avatar, Button, FileButton, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useRef } from 'react'
import { PersonFill } from 'react-bootstrap-icons'
import type { Person } from '#contracts/people.ts'
import { personPictureApi } from '#contracts/person-privacy.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call, urlOf } from '#kit/api/call.ts'
import { refreshAll } from '#kit/api/queries.ts'

const SIDE = 140

export function Portrait({
  person: { personId, pictureId, name },
  size,
}: {
  person: Person
  size: number
}): ReactNode {
  return (
    <Avatar
      src={pictureId && `${urlOf(personPictureApi.get, { personId })}?picture=${pictureId}`}
      alt={pictureId ? `Picture of ${name}` : undefined}
      imageProps={{ loading: 'lazy' }}
      size={size}
      radius="md"
    >
      <PersonFill size={size / 2} aria-hidden />
    </Avatar>
  )
}

export function PersonPicture({ person }: { person: Person }): ReactNode {
  const { personId, pictureId, name, can } = person
  const forgetChoice = useRef<() => void>(null)
  const upload = useMutation({
    mutationFn(file: File) {
      const form = new FormData()
      form.set('file', file)
      return call(personPictureApi.set, { personId }, { form })
    },
    onSuccess: refreshAll,
    onError: (error) => notifyFailure('The picture was not saved', error),
    onSettled: () => forgetChoice.current?.(),
  })
  const remove = (): void =>
    confirmThen({
      title: 'Remove the picture',
      body: `The picture of ${name} will be deleted. This cannot be undone.`,
      confirmLabel: 'Remove',
      doneLabel: 'Removed',
      danger: true,
      run: () => call(personPictureApi.remove, { personId }),
    })
  if (!pictureId && !can.edit) return null

  return (
    <Stack gap={6} w={SIDE}>
      <Portrait person={person} size={SIDE} />
      {can.edit && (
        <FileButton
          accept="image/jpeg,image/png,image/webp,image/bmp,application/pdf"
          resetRef={forgetChoice}
          onChange={(file) => file && upload.mutate(file)}
        >
          {(props) => (
            <Button {...props} variant="default" size="xs" px={4} loading={upload.isPending}>
              {pictureId ? 'Replace the picture' : 'Add a picture'}
            </Button>
          )}
        </FileButton>
      )}
      {can.edit && pictureId && (
        <Button variant="default" size="xs" px={4} onClick={remove}>
          Remove the picture
        </Button>
      )}
      {!pictureId && (
        <Text size="xs" c="dimmed">
          JPEG, PNG, WebP, BMP or PDF, up to {personPictureApi.set.upload?.maxMegabytes} MB.
        </Text>
      )}
    </Stack>
  )
}
