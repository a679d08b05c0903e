import { Avatar, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { PersonFill } from 'react-bootstrap-icons'
import type { Person } from '#contracts/people.ts'
import { personPictureApi } from '#contracts/person-privacy.ts'
import { call, urlOf } from '#kit/api/call.ts'
import { formOf } from '#kit/api/upload.ts'
import { PICTURE_TYPES, PictureButtons } from '#kit/form/picture-buttons.tsx'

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

  if (!pictureId && !can.edit) return null

  return (
    <Stack gap={6} w={SIDE}>
      <Portrait person={person} size={SIDE} />
      {can.edit && (
        <PictureButtons
          stacked
          of={name}
          hasOne={pictureId !== null}
          types={PICTURE_TYPES.imagesOrPdf}
          maxMegabytes={personPictureApi.set.upload?.maxMegabytes}
          save={(file) => call(personPictureApi.set, { personId }, { form: formOf(file) })}
          remove={() => call(personPictureApi.remove, { personId })}
        />
      )}
    </Stack>
  )
}
