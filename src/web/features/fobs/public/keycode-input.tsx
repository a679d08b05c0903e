import { Button, Group, Loader, Stack, Text, TextInput, type TextInputProps } from '@mantine/core'
import { useSessionStorage } from '@mantine/hooks'
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { Broadcast } from 'react-bootstrap-icons'
import type { DoorEvent } from '#contracts/events.ts'
import { certainMeaning, type Meaning, meaningsOf } from '#domain/identifiers/desk-reader.ts'
import type { KeycodeFormat } from '#domain/identifiers/keycode-formats.ts'
import { useCan } from '#kit/api/session.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { usePresentedFob } from '../use-presented-fob.ts'

const FORMAT_LABELS: Record<KeycodeFormat, string> = {
  hex: 'Hex',
  'hex-reversed': 'Reversed hex',
  decimal: 'Decimal',
  'facility-number': 'Facility and number',
}

interface KeycodeInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: string
  onChange(this: void, value: string): void
  /** For a list of keycodes: each whole one comes here instead, the box is emptied, and a reader goes on listening. */
  onEntered?(this: void, keycode: string): void
}

/** What was last entered. Until a meaning is taken, the user is being asked. */
interface Entry {
  typed: string
  meanings: Meaning[]
  taken?: Meaning | undefined
}

/** A keycode that is typed, presented to a door's reader, or typed by a desk reader. Enter never sends the form. */
export function KeycodeInput({
  value = '',
  onChange,
  onEntered,
  error,
  ...props
}: KeycodeInputProps): ReactNode {
  const box = useRef<HTMLInputElement>(null)
  const [format, setFormat] = useSessionStorage<KeycodeFormat | null>({
    key: 'desk-reader',
    defaultValue: null,
  })
  const [entry, setEntry] = useState<Entry>()
  const [readAt, setReadAt] = useState<string>()
  const [isListening, setIsListening] = useState(false)

  function take(keycode: string): void {
    onChange(onEntered ? '' : keycode)
    onEntered?.(keycode)
    box.current?.focus()
    // The next fob on a desk reader then replaces this one, rather than running on from it.
    requestAnimationFrame(() => box.current?.value === keycode && box.current.select())
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter') return
    event.preventDefault()
    const typed = event.currentTarget.value.trim()
    const isSettled = !onEntered && (typed === entry?.taken?.keycode || readAt !== undefined)
    if (typed === '' || isSettled) return
    const meanings = meaningsOf(typed)
    const taken = certainMeaning(meanings, format)
    setEntry({ typed, meanings, taken })
    if (taken) take(taken.keycode)
    else event.currentTarget.select()
  }

  function choose(taken: Meaning): void {
    setFormat(taken.format)
    setEntry(entry && { ...entry, taken })
    take(taken.keycode)
  }

  function askAgain(): void {
    setFormat(null)
    setEntry(entry && { ...entry, taken: undefined })
  }

  function onRead({ keycode, doorName, areaName }: DoorEvent): void {
    setEntry(undefined)
    setReadAt(`${keycode} was read at ${doorName}, ${areaName}.`)
    setIsListening(onEntered !== undefined)
    take(keycode ?? '')
  }

  return (
    <Stack gap={6}>
      <TextInput
        label="Keycode"
        autoComplete="off"
        spellCheck={false}
        {...props}
        ref={box}
        value={value}
        error={entry?.meanings.length === 0 ? 'Keycode is not 8 digit hex number' : error}
        onKeyDown={onKeyDown}
        onChange={({ currentTarget }) => {
          setEntry(undefined)
          setReadAt(undefined)
          onChange(currentTarget.value)
        }}
      />
      <Stack gap={6} aria-live="polite" fz="xs">
        {entry && <Interpretation entry={entry} choose={choose} askAgain={askAgain} />}
        {readAt}
        {isListening && <Listening onRead={onRead} />}
      </Stack>
      {useCan()('EVENT_READ') && (
        <Group>
          <Button
            variant="default"
            size="compact-sm"
            fz="xs"
            leftSection={<Broadcast aria-hidden />}
            onClick={() => setIsListening(!isListening)}
          >
            {isListening ? 'Stop listening' : 'Read it at a door'}
          </Button>
        </Group>
      )}
    </Stack>
  )
}

interface InterpretationProps {
  entry: Entry
  choose(this: void, meaning: Meaning): void
  askAgain(this: void): void
}

function Interpretation({
  entry: { typed, meanings, taken },
  choose,
  askAgain,
}: InterpretationProps): ReactNode {
  if (meanings.length === 0 || certainMeaning(meanings, null)) return null
  if (taken) {
    return (
      <Group gap={6}>
        {typed} was read as {FORMAT_LABELS[taken.format].toLowerCase()}, giving {taken.keycode}.
        <Button variant="subtle" size="compact-sm" fz="xs" onClick={askAgain}>
          Read it another way
        </Button>
      </Group>
    )
  }
  return (
    <>
      <Text size="xs" fw={600}>
        How does your reader write {typed}? Your answer is kept for this tab.
      </Text>
      <Group gap={6}>
        {meanings.map((meaning) => (
          <Button
            key={meaning.format}
            variant="light"
            size="compact-sm"
            fz="xs"
            onClick={() => choose(meaning)}
          >
            {FORMAT_LABELS[meaning.format]}: {meaning.keycode}
          </Button>
        ))}
      </Group>
    </>
  )
}

function Listening({ onRead }: { onRead(this: void, event: DoorEvent): void }): ReactNode {
  const { isReady, error } = usePresentedFob(onRead)
  if (error) return <ErrorAlert error={error} />
  return (
    <Group gap={6} wrap="nowrap">
      <Loader size={14} type="dots" aria-hidden />
      {isReady ? 'Present the fob to any reader now.' : 'Getting ready…'}
    </Group>
  )
}
