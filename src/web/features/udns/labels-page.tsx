import { Group, NumberInput, Radio, Select, Stack, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { MOST_UDNS_AT_ONCE, udnApi } from '#contracts/udns.ts'
import {
  LABEL_STOCK_NAMES,
  LABEL_STOCKS,
  type LabelStock,
  labelAt,
  labelsOnPage,
  pageSizeOf,
} from '#domain/hardware/label-stocks.ts'
import { splitIdentifiers } from '#domain/identifiers/udn.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { saveFile } from '#kit/api/call.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { BatchPicker, UDN_CRUMBS } from './udn-words.tsx'

const STOCKS = LABEL_STOCK_NAMES.map((value) => {
  const stock = LABEL_STOCKS[value]
  const kind = stock.sheet ? `${labelsOnPage(stock)} on A4` : 'roll'
  return { value, label: `${stock.name}: ${stock.width} × ${stock.height} mm, ${kind}` }
})

export function LabelsPage({ udnBatchId, udn }: { udnBatchId?: string; udn?: string }): ReactNode {
  useRequiredAccess(udnApi.labels.access)
  const form = useForm({
    initialValues: {
      source: udn ? 'list' : 'batch',
      udnBatchId: udnBatchId ?? null,
      fromUdn: '',
      toUdn: '',
      udns: udn ?? '',
      labelStock: LABEL_STOCK_NAMES[0],
      startAt: 1,
    },
  })
  const { source, labelStock, fromUdn, toUdn, udns } = form.values
  const stock = LABEL_STOCKS[labelStock]
  const startAt = (stock.sheet && form.values.startAt) || 1
  const which = {
    batch: { udnBatchId: form.values.udnBatchId ?? undefined },
    range: { fromUdn, toUdn },
    list: { udns: splitIdentifiers(udns) },
  }[source]
  const saving = useMutation({
    mutationFn: () => saveFile(udnApi.labels, { labelStock, startAt, ...which }),
    onError(error) {
      if (error instanceof ApiError)
        form.setErrors(Object.fromEntries(error.problems.map((it) => [it.property, it.message])))
    },
  })
  return (
    <Page
      title="Print labels"
      description={`A PDF of up to ${formatNumber(MOST_UDNS_AT_ONCE)} barcode labels. Print it at actual size, and not to fit the page.`}
      crumbs={UDN_CRUMBS}
      maxWidth={720}
    >
      <Section>
        <form noValidate onSubmit={form.onSubmit(() => saving.mutate())}>
          <Stack>
            <Radio.Group label="Labels for" {...form.getInputProps('source')}>
              <Group mt={6}>
                <Radio value="batch" label="A batch" />
                <Radio value="range" label="A range" />
                <Radio value="list" label="A list" />
              </Group>
            </Radio.Group>
            {source === 'batch' && <BatchPicker withAsterisk {...form.getInputProps('udnBatchId')} />}
            {source === 'range' && (
              <FieldRow>
                <TextInput label="First UDN" withAsterisk {...form.getInputProps('fromUdn')} />
                <TextInput label="Last UDN" withAsterisk {...form.getInputProps('toUdn')} />
              </FieldRow>
            )}
            {source === 'list' && (
              <Textarea
                label="UDNs"
                description="One on each line. List a UDN twice for two labels."
                withAsterisk
                rows={6}
                spellCheck={false}
                {...form.getInputProps('udns')}
              />
            )}
            <Select
              label="Sheet or roll"
              data={STOCKS}
              allowDeselect={false}
              {...form.getInputProps('labelStock')}
            />
            {stock.sheet && (
              <Group align="flex-start">
                <NumberInput
                  label="Start at label"
                  description="For a part-used sheet. Count along each row, or click the first label that is left."
                  flex="1 1 12rem"
                  min={1}
                  max={labelsOnPage(stock)}
                  allowDecimal={false}
                  hideControls
                  {...form.getInputProps('startAt')}
                />
                <SheetPicture
                  stock={stock}
                  startAt={startAt}
                  onPick={(at) => form.setFieldValue('startAt', at)}
                />
              </Group>
            )}
            {saving.error && <ErrorAlert error={saving.error} />}
            <FormButtons submitLabel="Download the PDF" isPending={saving.isPending} />
          </Stack>
        </form>
      </Section>
    </Page>
  )
}

/** The number beside it does the same for a keyboard. */
function SheetPicture({
  stock,
  startAt,
  onPick,
}: {
  stock: LabelStock
  startAt: number
  onPick(this: void, at: number): void
}): ReactNode {
  const { width, height } = pageSizeOf(stock)
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      width={170}
      aria-hidden
      style={{ border: '1px solid var(--lintel-line)' }}
    >
      {Array.from({ length: labelsOnPage(stock) }, (_, position) => (
        <rect
          key={position}
          {...labelAt(stock, position)}
          rx={2}
          cursor="pointer"
          stroke="var(--mantine-color-dimmed)"
          strokeWidth={0.6}
          fill={position + 1 < startAt ? 'transparent' : 'var(--mantine-color-brand-2)'}
          onClick={() => onPick(position + 1)}
        />
      ))}
    </svg>
  )
}
