import { Button, Group, Input, Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useRef } from 'react'
import { Trash, Upload } from 'react-bootstrap-icons'
import { type NoticePicture, noticeMessageApi, PICTURE_MEGABYTES } from '#contracts/notice-messages.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { call } from '#kit/api/call.ts'
import { formOf } from '#kit/api/upload.ts'
import { ChooseFileButton } from '#kit/form/choose-file-button.tsx'
import { PICTURE_TYPES } from '#kit/form/picture-buttons.tsx'
import { useSubmitCheck } from '#kit/form/submit-checks.ts'
import { Advice } from './advice.tsx'

async function send(file: File): Promise<NoticePicture> {
  if (file.size > PICTURE_MEGABYTES * 1024 * 1024)
    throw new ApiError(413, `The file is larger than the limit of ${PICTURE_MEGABYTES} MB`)

  return call(noticeMessageApi.uploadPicture, {}, { form: formOf(file) })
}

function causeOf(error: Error): string {
  return (error instanceof ApiError && error.problems[0]?.message) || error.message
}

interface PictureFieldProps {
  value: NoticePicture | null
  error: ReactNode
  onChange(this: void, picture: NoticePicture | null): void
}

/** It uploads at once, so a bad file is refused by itself and the preview shows what the board will. */
export function PictureField({ value, error, onChange }: PictureFieldProps): ReactNode {
  const underWay = useRef<Promise<string | null>>(null)
  const upload = useMutation({ mutationFn: send, onSuccess: (picture) => onChange(picture) })
  useSubmitCheck('pictureId', async () => underWay.current)

  function choose(file: File): void {
    underWay.current = upload
      .mutateAsync(file)
      .then(
        () => null,
        () => 'The picture was not uploaded',
      )
      .finally(() => {
        underWay.current = null
      })
  }
  const failure = upload.error && `${upload.variables?.name}: ${causeOf(upload.error)}`

  return (
    <Stack gap="xs">
      <Input.Wrapper
        label="Picture or document"
        labelElement="div"
        description={`${PICTURE_TYPES.imagesOrPdf.inWords}, under ${PICTURE_MEGABYTES} MB. Only a PDF's first page is kept.`}
        error={failure ?? error}
        errorProps={{ role: 'alert' }}
      >
        <Group gap="xs" my={6}>
          <ChooseFileButton
            accept={PICTURE_TYPES.imagesOrPdf.accept}
            data-path="pictureId"
            loading={upload.isPending}
            leftSection={<Upload aria-hidden />}
            onFile={choose}
          >
            {value ? 'Replace the picture' : 'Add a picture'}
          </ChooseFileButton>
          {value && (
            <Button
              variant="default"
              leftSection={<Trash aria-hidden />}
              onClick={() => {
                upload.reset()
                onChange(null)
              }}
            >
              Remove it
            </Button>
          )}
        </Group>
      </Input.Wrapper>
      {value && value.height > value.width && (
        <Advice>
          An upright page is shrunk to fit, so the writing of a letter will be too small to read. Type its
          message under Text instead, or check the preview.
        </Advice>
      )}
      {value?.isSmall && (
        <Advice>
          This picture is {value.width} by {value.height} pixels, and may look blurred. Over 800 by 600 is
          best.
        </Advice>
      )}
    </Stack>
  )
}
