import { Text, Textarea, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type OrderItem, orderQueueApi, shopOrderApi } from '#contracts/shop-orders.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { readFobScans, readHardwareScans, type Scan } from '#domain/shop/scans.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { formatNumber } from '#kit/page/format.ts'
import { queueCrumbs } from './order-actions.tsx'
import { detailOf, isScanned, unitsOf } from './wording.ts'

const MOST_PROBLEMS_SHOWN = 10
const SCANS_REFUSED = new Error('Nothing has been sent. Put right what is marked above, and try again')

const scansOf = ({ kind }: OrderItem, text = ''): Scan[] =>
  kind === 'fob' ? readFobScans(text) : readHardwareScans(text)

export function DispatchOrder({ shopOrderId }: { shopOrderId: string }): ReactNode {
  const order = useLoaded(shopOrderApi.get, { shopOrderId })
  const goods = order.items.filter(isScanned)
  const form = useApiForm(orderQueueApi.complete, {
    initialValues: { items: goods.map(() => ({ units: '' })), note: '' },
    toInput: ({ items, note }) => ({
      shopOrderId,
      note,
      items: goods.map((item, index) => ({
        shopOrderItemId: item.shopOrderItemId,
        units: scansOf(item, items[index]?.units),
      })),
    }),
  })

  function field(item: OrderItem, index: number): ReactNode {
    const path = `items.${index}.units`
    const scans = scansOf(item, form.values.items[index]?.units)
    const problems = scans.flatMap(({ keycode, udn }, place) => {
      const problem = form.errors[`${path}.${place}`]
      return typeof problem === 'string' ? [`${keycode ?? udn}: ${problem}`] : []
    })
    const ofLine = form.errors[path]
    if (typeof ofLine === 'string') problems.unshift(ofLine)
    const how = item.deviceType
      ? `Scan or paste each UDN, which starts with ${DEVICE_TYPES[item.deviceType].prefix}`
      : 'One fob a line: its keycode, and then its UDN if it has one'
    return (
      <Textarea
        key={item.shopOrderItemId}
        label={item.name}
        description={`${how}. So far: ${formatNumber(scans.length)} of ${formatNumber(unitsOf(item))}.`}
        withAsterisk
        autosize
        minRows={2}
        maxRows={10}
        spellCheck={false}
        autoCapitalize="characters"
        data-autofocus={index === 0 || undefined}
        styles={{ input: { fontFamily: 'monospace' }, error: { whiteSpace: 'pre-line' } }}
        {...form.getInputProps(path)}
        // Problems are told by place, which an edit can shift.
        onInput={form.clearErrors}
        error={problems.slice(0, MOST_PROBLEMS_SHOWN).join('\n')}
      />
    )
  }

  // Each field lists its own problems, by UDN, where the usual alert would list them by place.
  const { failure } = form.submission
  const isOfScans =
    failure instanceof ApiError && failure.problems.some(({ property }) => property.startsWith('items.'))
  return (
    <RouteForm
      form={{ submission: { ...form.submission, failure: isOfScans ? SCANS_REFUSED : failure } }}
      title={`Complete order ${order.orderNumber}`}
      description={`${goods.length > 0 ? `What you scan goes to the stockroom of ${order.clientName}. ` : ''}A completed order cannot be cancelled.`}
      crumbs={queueCrumbs(order)}
      submitLabel="Complete the order"
      success="Order completed"
    >
      {goods.map(field)}
      {order.items
        .filter(({ kind }) => kind === 'hosting')
        .map((item) => (
          <Text key={item.shopOrderItemId} size="sm">
            A hosting contract will be made: {detailOf(item)}.
          </Text>
        ))}
      <TextInput
        label="Carrier and tracking number"
        description="It goes in the buyer's e-mail."
        {...form.getInputProps('note')}
      />
    </RouteForm>
  )
}
