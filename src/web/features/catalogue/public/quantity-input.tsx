import { NumberInput, type NumberInputProps } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { MAX_QUANTITY } from '#contracts/cart.ts'
import type { NumberValue } from '#kit/form/values.ts'
import { formatNumber } from '#kit/page/format.ts'

interface QuantityInputProps extends Omit<NumberInputProps, 'value' | 'onChange'> {
  value: number
  onChange(this: void, quantity: number): void
}

/** For a number that takes effect as it is typed. One that is out of range is named, and not taken. */
export function QuantityInput({
  value,
  onChange,
  min = 1,
  max = MAX_QUANTITY,
  ...props
}: QuantityInputProps): ReactNode {
  const [refused, setRefused] = useState<NumberValue>()
  return (
    <NumberInput
      w={96}
      min={min}
      max={max}
      clampBehavior="none"
      allowNegative={false}
      inputMode="numeric"
      value={refused ?? value}
      error={refused !== undefined && refused !== '' && `From ${min} to ${formatNumber(max)}, and whole`}
      onChange={(typed) => {
        const quantity = Number(typed)
        const isGood = typed !== '' && Number.isInteger(quantity) && quantity >= min && quantity <= max
        setRefused(isGood ? undefined : typed)
        if (isGood) onChange(quantity)
      }}
      onBlur={() => setRefused(undefined)}
      {...props}
    />
  )
}
