import { Box, CloseButton, Modal, TextInput } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { useNavigate } from '@tanstack/react-router'
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react'
import { Search } from 'react-bootstrap-icons'
import { NAME_LENGTH } from '#contracts/core/fields.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { type Lead, ResultFace } from '../result-face.tsx'
import { SEARCH_HINT } from '../result-types.ts'
import classes from '../search.module.css'
import { useQuickSearch } from '../use-quick-search.ts'

export type { Lead }

/** Above a form that is open as a modal. */
const Z_INDEX = 250
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 }

/** The focus trap waits a tick, in which a key could go to the page beneath. */
const focusAtOnce = (input: HTMLInputElement | null): void => input?.focus()

interface SearchModalProps {
  pagesMatching(this: void, query: string): Lead[]
  onClose(this: void): void
}

export function SearchModal({ pagesMatching, onClose }: SearchModalProps): ReactNode {
  const navigate = useNavigate()
  const listId = useId()
  const [typed, setTyped] = useState('')
  const [chosenKey, setChosenKey] = useState<string>()
  // Enter came before the answer, as it does from a desk reader that types a keycode.
  const [isAwaited, setIsAwaited] = useState(false)

  const query = typed.trim()
  const { results, isFresh, everything, status, error, retry } = useQuickSearch(query)
  const leads = [...results, ...(query ? pagesMatching(query) : []), ...everything]
  const chosen = leads.find(({ key }) => key === chosenKey)
  const active = chosen ?? leads[0]
  const idOf = (lead: Lead): string => `${listId}-${leads.indexOf(lead)}`

  function open({ link }: Lead): void {
    onClose()
    void navigate(link)
  }
  const openAwaited = useEffectEvent(() => {
    const lead = chosenKey === undefined ? active : chosen
    if (lead) open(lead)
  })
  useEffect(() => {
    if (isAwaited && isFresh) openAwaited()
  }, [isAwaited, isFresh])

  // Whatever can have the focus here is marked, so that Escape does not also close a form beneath.
  useWindowEvent('keydown', ({ key, isComposing }) => key === 'Escape' && !isComposing && onClose())

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return
    const step = STEPS[event.key]
    if (step && active) {
      event.preventDefault()
      const next = leads.at((leads.indexOf(active) + step) % leads.length)
      setChosenKey(next?.key)
      setIsAwaited(false)
      if (next) document.getElementById(idOf(next))?.scrollIntoView({ block: 'nearest' })
    } else if (event.key === 'Enter') {
      // The focus is about to go back to a button, which this same key would press.
      event.preventDefault()
      const isSure = isFresh || error !== null || (chosen && !results.includes(chosen))
      if (!isSure) setIsAwaited(true)
      else if (active && (isFresh || !results.includes(active))) open(active)
    }
  }

  return (
    <Modal.Root
      opened
      onClose={onClose}
      closeOnEscape={false}
      returnFocus={false}
      size={640}
      padding={0}
      yOffset="10dvh"
      zIndex={Z_INDEX}
    >
      <Modal.Overlay backgroundOpacity={0.45} />
      <Modal.Content aria-label="Search" data-mantine-stop-propagation>
        <TextInput
          role="combobox"
          aria-label="Search everything"
          aria-autocomplete="list"
          aria-expanded={leads.length > 0}
          aria-controls={listId}
          aria-activedescendant={active && idOf(active)}
          data-autofocus
          ref={focusAtOnce}
          data-mantine-stop-propagation
          placeholder={SEARCH_HINT}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={NAME_LENGTH}
          variant="unstyled"
          size="md"
          p={8}
          leftSection={<Search size={16} aria-hidden />}
          rightSection={<CloseButton aria-label="Close" data-mantine-stop-propagation onClick={onClose} />}
          value={typed}
          onChange={({ currentTarget }) => {
            setTyped(currentTarget.value)
            setChosenKey(undefined)
            setIsAwaited(false)
          }}
          onKeyDown={onKeyDown}
        />
        {error && (
          <Box p="sm">
            <ErrorAlert error={error} onRetry={retry} />
          </Box>
        )}
        <div
          id={listId}
          role="listbox"
          aria-label="Results"
          aria-busy={query !== '' && !isFresh && !error}
          hidden={leads.length === 0}
          className={classes.options}
        >
          {leads.map((lead) => (
            // The box above has the focus, and takes the keys for its options.
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events
            <div
              key={lead.key}
              id={idOf(lead)}
              role="option"
              tabIndex={-1}
              aria-selected={lead === active}
              className={classes.result}
              onClick={() => open(lead)}
            >
              <ResultFace lead={lead} />
            </div>
          ))}
        </div>
        <div className={classes.footer}>
          <span role="status">
            {isFresh && results.length === 0 && leads.length > 0 ? 'Only pages match' : status}
          </span>
          <Box component="span" visibleFrom="xs">
            ↑ ↓ to choose, Enter to open, Esc to close
          </Box>
        </div>
      </Modal.Content>
    </Modal.Root>
  )
}
