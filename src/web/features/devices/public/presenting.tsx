import { TextInput, type TextInputProps } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { type Fob, fobApi } from '#contracts/fobs.ts'
import { FobPicker } from '#features/fobs/public/fob-picker.tsx'
import { ApiError } from '#kit/api/api-error.ts'
import { call } from '#kit/api/call.ts'
import { useCan } from '#kit/api/session.ts'

/** What is held to a virtual reader: a fob that was picked or a code that was typed, never both. */
interface Presented {
  fobId: string | null
  typed: string
}

export function usePresented(): Presented & { onChange(this: void, presented: Presented): void } {
  const [presented, onChange] = useState<Presented>({ fobId: null, typed: '' })
  return { ...presented, onChange }
}

export async function readableFob(fobId: string): Promise<Fob> {
  const fob = await call(fobApi.get, { fobId })
  if (fob.phone)
    throw new ApiError(409, 'A reader cannot read a phone credential. It unlocks a door from its app')
  return fob
}

interface PresentedFieldsProps extends Pick<TextInputProps, 'label' | 'placeholder' | 'flex'> {
  presented: ReturnType<typeof usePresented>
}

/** Its other properties are those of the box for typing in. */
export function PresentedFields({
  presented: { fobId, typed, onChange },
  ...box
}: PresentedFieldsProps): ReactNode {
  const can = useCan()
  return (
    <>
      {can('FOB_READ') && (
        <FobPicker
          flex="2 1 17rem"
          value={fobId}
          onChange={(picked) => onChange({ fobId: picked, typed: picked ? '' : typed })}
        />
      )}
      <TextInput
        {...box}
        autoComplete="off"
        value={typed}
        onChange={(event) => onChange({ fobId: null, typed: event.currentTarget.value })}
      />
    </>
  )
}
