import { Button, FileInput, Group, Radio, Select, Stack, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type StatusResult, udnApi } from '#contracts/udns.ts'
import { UDN_STATUS_LABELS, UDN_STATUSES } from '#domain/hardware/udn-status.ts'
import { splitIdentifiers } from '#domain/identifiers/udn.ts'
import { UdnScanner } from '#features/scanning/public/udn-scanner.tsx'
import { call } from '#kit/api/call.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { formOf } from '#kit/api/upload.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusResults } from './status-results.tsx'
import { UDN_CRUMBS } from './udn-words.tsx'

type Status = InputOf<typeof udnApi.updateStatus>['status']

interface Values {
  status: Status
  note: string
  source: 'list' | 'file'
  udns: string
  file: File | null
}

const STATUSES = UDN_STATUSES.filter((it) => it !== 'generated').map((value) => ({
  value,
  label: UDN_STATUS_LABELS[value],
}))

function send(
  { status, note, source, udns, file }: Values,
  dryRun: boolean,
): Promise<{ results: StatusResult[] }> {
  if (source === 'list' || !file)
    return call(udnApi.updateStatus, { status, note, dryRun, udns: splitIdentifiers(udns) })

  return call(udnApi.importStatus, { status, note, dryRun }, { form: formOf(file) })
}

export function BulkStatusPage({ udn }: { udn: string | undefined }): ReactNode {
  useRequiredAccess(udnApi.updateStatus.access)
  const sending = useMutation({
    mutationFn: ({ values, dryRun }: { values: Values; dryRun: boolean }) => send(values, dryRun),
  })
  const form = useForm<Values>({
    initialValues: { status: 'manufactured', note: '', source: 'list', udns: udn ?? '', file: null },
    validate: {
      udns: (udns, { source }) => source === 'list' && udns.trim() === '' && 'Scan or paste at least one UDN',
      file: (file, { source }) => source === 'file' && !file && 'Choose a file',
    },
    // A preview is of the values that it was made from.
    onValuesChange: () => sending.reset(),
  })
  function addScan(code: string): void {
    form.setFieldValue('udns', (udns) =>
      splitIdentifiers(udns).includes(code) ? udns : `${udns}\n${code}`.trim(),
    )
  }
  return (
    <Page title="Update the status of units" crumbs={UDN_CRUMBS} maxWidth={900}>
      <Section>
        <form noValidate onSubmit={form.onSubmit((values) => sending.mutate({ values, dryRun: true }))}>
          <Stack>
            <FieldRow>
              <Select
                label="New status"
                data={STATUSES}
                allowDeselect={false}
                {...form.getInputProps('status')}
              />
              <TextInput label="Note" {...form.getInputProps('note')} />
            </FieldRow>
            <Radio.Group label="Take the UDNs from" {...form.getInputProps('source')}>
              <Group mt={6}>
                <Radio value="list" label="Scans or a list" />
                <Radio value="file" label="A file" />
              </Group>
            </Radio.Group>
            {form.values.source === 'list' ? (
              <>
                <UdnScanner onScan={addScan} />
                <Textarea
                  label="UDNs"
                  description={`Paste them here, one on each line. The list has ${countOf(splitIdentifiers(form.values.udns).length, 'UDN')}.`}
                  rows={5}
                  spellCheck={false}
                  {...form.getInputProps('udns')}
                />
              </>
            ) : (
              <FileInput
                label="File"
                description="CSV, TSV or XLSX, with a column headed UDN. Other columns are not read."
                placeholder="Choose a file"
                accept=".csv,.tsv,.txt,.xlsx"
                {...form.getInputProps('file')}
              />
            )}
            {sending.error && <ErrorAlert error={sending.error} />}
            <ButtonRow>
              <Button type="submit" variant={sending.data ? 'default' : 'filled'} loading={sending.isPending}>
                Preview
              </Button>
            </ButtonRow>
          </Stack>
        </form>
      </Section>
      {sending.data && (
        <StatusResults
          results={sending.data.results}
          status={sending.variables.values.status}
          onConfirm={
            sending.variables.dryRun
              ? () => sending.mutate({ ...sending.variables, dryRun: false })
              : undefined
          }
        />
      )}
    </Page>
  )
}
