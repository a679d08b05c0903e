import { Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { stockCredentialApi } from '#contracts/stockroom.ts'
import { isEightHexDigits, tidyHex } from '#domain/identifiers/keycode.ts'
import { splitIdentifiers } from '#domain/identifiers/udn.ts'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Receiving } from './receiving.tsx'

/** A line with more than a keycode and a UDN is sent whole, to be refused. */
function credentialsIn(text: string): { keycode: string; udn?: string }[] {
  return text.split('\n').flatMap((line) => {
    const [keycode, udn, ...more] = splitIdentifiers(line)
    if (!keycode) return []
    return more.length > 0 ? { keycode: line } : { keycode, udn }
  })
}

const isBlankOrHex = (text: string | undefined): boolean => !text || isEightHexDigits(tidyHex(text))

export function ReceiveCredentials({ onClose }: { onClose(this: void): void }): ReactNode {
  const form = useApiForm(stockCredentialApi.receive, {
    initialValues: { credentials: '', note: '' },
    toInput: ({ credentials, note }) => ({ credentials: credentialsIn(credentials), note }),
  })
  const lines = credentialsIn(form.values.credentials)
  const count = lines.filter((line) => Object.values(line).every(isBlankOrHex)).length
  return (
    <Receiving
      title="Receive credentials"
      form={form}
      count={count}
      isBlank={lines.length === 0}
      onClose={onClose}
    >
      <Textarea
        label="Fobs"
        description="One to a line: its keycode, and then its UDN if it has one. Paste them from a spreadsheet, or click here and present each to a desk reader."
        withAsterisk
        data-autofocus
        rows={8}
        spellCheck={false}
        {...form.getInputProps('credentials')}
      />
    </Receiving>
  )
}
