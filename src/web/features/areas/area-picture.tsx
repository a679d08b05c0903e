import { Button, FileButton, Group, Image, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useRef } from 'react'
import { type Area, areaApi } from '#contracts/areas.ts'
import { call, urlOf } from '#kit/api/call.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { Section } from '#kit/page/section.tsx'

export function AreaPicture({ area: { areaId, name, pictureId, can } }: { area: Area }): ReactNode {
  const forgetChoice = useRef<() => void>(null)
  const change = useMutation({
    mutationFn(file: File | null) {
      if (!file) return call(areaApi.removePicture, { areaId })
      const form = new FormData()
      form.set('file', file)
      return call(areaApi.setPicture, { areaId }, { form })
    },
    onSuccess: refreshAll,
    onSettled: () => forgetChoice.current?.(),
  })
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
            A picture helps an engineer find the place. JPEG, PNG, WebP or BMP, up to{' '}
            {areaApi.setPicture.upload?.maxMegabytes} MB.
          </Text>
        )}
        {change.error && <ErrorAlert error={change.error} />}
        {can.edit && (
          <Group gap="xs">
            <FileButton
              accept="image/jpeg,image/png,image/webp,image/bmp"
              resetRef={forgetChoice}
              onChange={(file) => file && change.mutate(file)}
            >
              {(props) => (
                <Button {...props} variant="default" size="xs" loading={change.isPending}>
                  {pictureId ? 'Replace the picture' : 'Add a picture'}
                </Button>
              )}
            </FileButton>
            {pictureId && (
              <Button variant="default" size="xs" onClick={() => change.mutate(null)}>
                Remove the picture
              </Button>
            )}
          </Group>
        )}
      </Stack>
    </Section>
  )
}
