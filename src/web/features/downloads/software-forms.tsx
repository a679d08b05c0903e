import { Select, Textarea, type TextareaProps, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { UPLOAD_NOTES_LENGTH } from '#contracts/core/large-files.ts'
import { nameOfSoftware, PLATFORM_LABELS, type Software, softwareApi } from '#contracts/software.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { ChecksumInput, LargeFileInput, UploadProgress, useUploadForm } from '#kit/form/upload-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { optionsOf } from '#kit/form/values.ts'
import { SharedInput } from './sharing.tsx'

type Closable = { close(this: void): void }
type Values = Pick<Software, 'name' | 'platform' | 'softwareVersion' | 'notes' | 'isShared' | 'sha256'> & {
  file: File | null
}

const BLANK: Values = {
  name: '',
  platform: 'windows',
  softwareVersion: '',
  notes: '',
  isShared: false,
  sha256: '',
  file: null,
}

function NotesInput(props: TextareaProps): ReactNode {
  return <Textarea label="Notes" autosize minRows={2} maxLength={UPLOAD_NOTES_LENGTH} {...props} />
}

function UploadForm({ close }: Closable): ReactNode {
  const form = useUploadForm(softwareApi.upload, {
    initialValues: BLANK,
    toInput: ({ file: _file, ...rest }) => rest,
  })
  return (
    <DialogForm form={form} submitLabel="Upload" success="Software uploaded" close={close}>
      <LargeFileInput {...form.getInputProps('file')} />
      <TextInput label="Name" required autoComplete="off" {...form.getInputProps('name')} />
      <FieldRow>
        <Select
          label="Platform"
          required
          allowDeselect={false}
          data={optionsOf(PLATFORM_LABELS)}
          {...form.getInputProps('platform')}
        />
        <TextInput label="Version" required autoComplete="off" {...form.getInputProps('softwareVersion')} />
      </FieldRow>
      <NotesInput {...form.getInputProps('notes')} />
      <ChecksumInput {...form.getInputProps('sha256')} />
      <SharedInput {...form.getInputProps('isShared', { type: 'checkbox' })} />
      <UploadProgress sent={form.sent} />
    </DialogForm>
  )
}

function NotesForm({
  software: { softwareId, version, notes },
  close,
}: Closable & { software: Software }): ReactNode {
  const form = useApiForm(softwareApi.update, {
    initialValues: { notes },
    toInput: (values) => ({ softwareId, version, ...values }),
  })
  return (
    <DialogForm form={form} submitLabel="Save" success="Notes saved" close={close}>
      <NotesInput data-autofocus {...form.getInputProps('notes')} />
    </DialogForm>
  )
}

export function openUpload(): void {
  openDialog('Upload software', (close) => <UploadForm close={close} />)
}

export function openNotes(software: Software): void {
  openDialog(nameOfSoftware(software), (close) => <NotesForm software={software} close={close} />)
}
