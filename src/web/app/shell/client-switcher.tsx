import { CheckIcon, Combobox, Group, ScrollArea, Text, useCombobox } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { modals } from '@mantine/modals'
import { useRouter } from '@tanstack/react-router'
import { type ReactElement, type ReactNode, useState } from 'react'
import { authenticationApi, type CurrentUser, type SwitchableClient } from '#contracts/authentication.ts'
import { useSwitchClient } from '#features/switching/public/use-switch-client.tsx'
import { errorLines } from '#kit/api/api-error.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { SEARCH_DEBOUNCE_MS } from '#kit/form/record-picker.tsx'
import { hasUnsavedChanges } from '#kit/form/unsaved-guard.tsx'
import { isOffered, itemAt } from './menu.ts'

const LIST_HEIGHT = 400
const HAS_ID = /\/([\da-f]{8}-[\da-f-]{27}|\d+)(\/|$)/

/** `button` draws what opens the list of clients. */
export function ClientSwitcher({
  button,
}: {
  button(this: void, toggle: () => void): ReactElement
}): ReactNode {
  const router = useRouter()
  const { userId, workingClientId, homeClientId } = useCurrentUser()
  const { switchTo, modal } = useSwitchClient(userId)
  const [typed, setTyped] = useState('')
  const [query] = useDebouncedValue(typed.trim(), SEARCH_DEBOUNCE_MS)
  const combobox = useCombobox({
    onDropdownOpen: () => combobox.focusSearchInput(),
    onDropdownClose: () => setTyped(''),
  })
  const isCurrentSearch = combobox.dropdownOpened && query === typed.trim()
  const found = useApi(authenticationApi.switchableClients, isCurrentSearch ? { query } : undefined)

  /** The same page in the new client. A record of the old one gives way to its list. */
  function samePlaceFor(pathname: string, user: CurrentUser): string {
    const item = itemAt(pathname)
    if (item && !isOffered(item, user)) return '/'
    if (!HAS_ID.test(pathname)) return pathname
    return item ? router.buildLocation(item.link).pathname : '/'
  }

  function choose(client: SwitchableClient | undefined): void {
    combobox.closeDropdown()
    if (!client || client.clientId === workingClientId) return combobox.focusTarget()
    const { pathname } = router.state.location
    const go = (): void => switchTo(client, (user) => samePlaceFor(pathname, user))
    if (!hasUnsavedChanges()) return go()
    modals.openConfirmModal({
      title: 'Changes not saved',
      centered: true,
      children: <Text size="sm">If you switch client now, what you have entered will be lost.</Text>,
      labels: { confirm: 'Discard changes', cancel: 'Keep editing' },
      confirmProps: { color: 'red' },
      onConfirm: go,
    })
  }

  return (
    <>
      <Combobox
        store={combobox}
        width={300}
        shadow="md"
        onOptionSubmit={(clientId) => choose(found.data?.find((it) => it.clientId === clientId))}
      >
        <Combobox.Target targetType="button" withAriaAttributes={false}>
          {button(() => combobox.toggleDropdown())}
        </Combobox.Target>
        <Combobox.Dropdown>
          <Combobox.Search
            aria-label="Filter clients"
            placeholder="Filter clients"
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => {
              const isUnchosen = event.key === 'Enter' && combobox.getSelectedOptionIndex() < 0
              if (isUnchosen && found.data?.length === 1) choose(found.data[0])
              if (event.key === 'Escape') combobox.focusTarget()
            }}
          />
          <ScrollArea.Autosize mah={LIST_HEIGHT} type="auto">
            <Combobox.Options aria-label="Clients">
              {found.data?.map(({ clientId, name }) => (
                <Combobox.Option key={clientId} value={clientId} aria-selected={clientId === workingClientId}>
                  <Group gap="xs" wrap="nowrap">
                    <CheckIcon
                      size={11}
                      opacity={clientId === workingClientId ? 1 : 0}
                      style={{ flex: 'none' }}
                    />
                    {clientId === homeClientId ? `${name} (your own)` : name}
                  </Group>
                </Combobox.Option>
              ))}
            </Combobox.Options>
          </ScrollArea.Autosize>
          {!found.data?.length && (
            <Combobox.Empty role="status">
              {found.error ? errorLines(found.error)[0] : found.data ? 'No client matches' : 'Searching…'}
            </Combobox.Empty>
          )}
        </Combobox.Dropdown>
      </Combobox>
      {modal}
    </>
  )
}
