import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { stockHardwareApi } from '#contracts/stockroom.ts'
import { problemWithUdn } from '#domain/identifiers/udn.ts'
import { UdnScanner } from '#features/scanning/public/udn-scanner.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { typeLabelOf } from './custody.tsx'
import { ItemList } from './item-list.tsx'
import { Receiving } from './receiving.tsx'

export function ReceiveHardware({
  first,
  onClose,
}: {
  first?: string | undefined
  onClose(this: void): void
}): ReactNode {
  const form = useApiForm(stockHardwareApi.receive, {
    initialValues: { udns: first ? [first] : [], note: '' },
    toInput: (values) => values,
  })
  const items = form.values.udns
    .toReversed()
    .map((udn) => ({ identifier: udn, detail: typeLabelOf(udn), problem: problemWithUdn(udn) }))
  const count = items.filter(({ problem }) => !problem).length
  return (
    <Receiving title="Receive hardware" form={form} count={count} isBlank={count === 0} onClose={onClose}>
      <Text size="sm">Scan one after another, or paste a list. The UDN tells Lintel the type.</Text>
      <UdnScanner onScan={(udn) => form.setFieldValue('udns', (held) => [...new Set([...held, udn])])} />
      <ItemList
        label="To receive"
        items={items}
        onRemove={(udn) => form.setFieldValue('udns', (held) => held.filter((it) => it !== udn))}
      />
    </Receiving>
  )
}
