import { Button, Group, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { confirmThen } from '../actions/confirm.tsx'
import { notifyFailure } from '../actions/notify.ts'
import { refreshAll } from '../api/queries.ts'
import { ChooseFileButton } from './choose-file-button.tsx'

const IMAGE_TYPES = 'image/jpeg,image/png,image/webp,image/bmp'

export const PICTURE_TYPES = {
  images: { accept: IMAGE_TYPES, inWords: 'JPEG, PNG, WebP or BMP' },
  imagesOrPdf: { accept: `${IMAGE_TYPES},application/pdf`, inWords: 'JPEG, PNG, WebP, BMP or PDF' },
}

interface PictureButtonsProps {
  noun?: 'picture' | 'logo'
  /** The record's name. */
  of: string
  hasOne: boolean
  types?: { accept: string; inWords: string }
  maxMegabytes: number | undefined
  /** In a narrow column, each button takes the whole width. */
  stacked?: boolean
  save(this: void, file: File): Promise<unknown>
  remove(this: void): Promise<unknown>
}

/** Adds, replaces or removes a record's picture, at once and outside any form. */
export function PictureButtons(props: PictureButtonsProps): ReactNode {
  const {
    noun = 'picture',
    of,
    hasOne,
    types = PICTURE_TYPES.images,
    maxMegabytes,
    stacked,
    save,
    remove,
  } = props
  const saving = useMutation({
    mutationFn: save,
    onSuccess: refreshAll,
    onError: (error) => notifyFailure(`The ${noun} was not saved`, error),
  })
  const askToRemove = (): void =>
    confirmThen({
      title: `Remove the ${noun}`,
      body: `The ${noun} of ${of} will be deleted. This cannot be undone.`,
      confirmLabel: 'Remove',
      doneLabel: 'Removed',
      danger: true,
      run: remove,
    })
  const look = { size: 'xs', ...(stacked && { fullWidth: true, px: 4 }) }
  return (
    <Group gap={stacked ? 6 : 'xs'}>
      <ChooseFileButton {...look} accept={types.accept} loading={saving.isPending} onFile={saving.mutate}>
        {hasOne ? `Replace the ${noun}` : `Add a ${noun}`}
      </ChooseFileButton>
      {hasOne ? (
        <Button {...look} variant="default" onClick={askToRemove}>
          Remove the {noun}
        </Button>
      ) : (
        <Text size="xs" c="dimmed">
          {types.inWords}, up to {maxMegabytes} MB.
        </Text>
      )}
    </Group>
  )
}
