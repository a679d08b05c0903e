import { Image, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Area, areaApi } from '#contracts/areas.ts'
import { call, urlOf } from '#kit/api/call.ts'
import { formOf } from '#kit/api/upload.ts'
import { PictureButtons } from '#kit/form/picture-buttons.tsx'
import { Section } from '#kit/page/section.tsx'

export function AreaPicture({ area: { areaId, name, pictureId, can } }: { area: Area }): ReactNode {
  if (!pictureId && !can.edit) return null

  return (
    <Section title="Picture">
      <Stack gap="sm">
        {pictureId ? (
          <Image
            src={`${urlOf(areaApi.picture, { areaId })}?picture=${pictureId}`}
            alt={name}
            radius="sm"
            mah={260}
          />
        ) : (
          <Text size="sm" c="dimmed">
            A picture helps an engineer find the place.
          </Text>
        )}

        {can.edit && (
          <PictureButtons
            of={name}
            hasOne={pictureId !== null}
            maxMegabytes={areaApi.setPicture.upload?.maxMegabytes}
            save={(file) => call(areaApi.setPicture, { areaId }, { form: formOf(file) })}
            remove={() => call(areaApi.removePicture, { areaId })}
          />
        )}
      </Stack>
    </Section>
  )
}
