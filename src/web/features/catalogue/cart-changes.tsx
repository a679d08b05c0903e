import { Alert, Button, List, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'
import type { PricedCart } from '#contracts/cart.ts'
import { formatMoney, MAX_TOTAL } from '#domain/shop/money.ts'
import { Warning } from '#kit/page/warning.tsx'
import { keyOf } from './cart-entries.ts'
import { useCart } from './public/use-cart.ts'

/** Whatever keeps the cart from being ordered, and the way to accept it. */
export function CartChanges({ priced }: { priced: PricedCart }): ReactNode {
  const { entries, change, remove } = useCart()
  const changes = entries.flatMap((entry) => {
    if (priced.unsold.some((it) => it.partNumberId === entry.partNumberId))
      return { entry, text: `${entry.name} is no longer sold.`, accept: () => remove(entry) }
    const line = priced.lines.find((it) => it.partNumberId === entry.partNumberId)
    if (!line || line.unitPrice === entry.unitPrice) return []
    const text = `${line.name} was ${formatMoney(entry.unitPrice)}, and is now ${formatMoney(line.unitPrice)}.`
    return { entry, text, accept: () => change(entry, { unitPrice: line.unitPrice }) }
  })
  if (changes.length === 0 && priced.total <= MAX_TOTAL) return null
  if (changes.length === 0)
    return <Alert color="red" icon={<ExclamationTriangleFill aria-hidden />} title={priced.obstacle} />

  return (
    <Warning title="The shop has changed since you filled your cart">
      <Stack gap="sm" align="flex-start">
        <List size="sm">
          {changes.map(({ entry, text }) => (
            <List.Item key={keyOf(entry)}>{text}</List.Item>
          ))}
        </List>
        <Button
          variant="default"
          onClick={() => {
            for (const { accept } of changes) accept()
          }}
        >
          Update my cart
        </Button>
      </Stack>
    </Warning>
  )
}
