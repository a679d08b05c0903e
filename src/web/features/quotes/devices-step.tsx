import { ActionIcon, Checkbox, Group, Radio, Select, Stack, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { Trash } from 'react-bootstrap-icons'
import { MAX_NEW_DOORS_IN_AREA, type Quote } from '#contracts/quotes.ts'
import type { Choices } from '#domain/quotes/quote.ts'
import { QuantityInput } from '#features/catalogue/public/quantity-input.tsx'
import { countOf } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import type { Choosing } from './use-choices.ts'

export interface StepProps {
  quote: Quote
  choosing: Choosing
}

const AREAS_SHOWN = 30

function lacksOf({ controllerName, missingReaders }: Quote['doors'][number]): string[] {
  return [
    ...(controllerName ? [] : ['a controller']),
    ...(missingReaders ? [countOf(missingReaders, 'reader')] : []),
  ]
}

function DoorsOnRecord({ quote, choosing: { choices, choose, isEditable } }: StepProps): ReactNode {
  const wanting = quote.doors.filter((door) => lacksOf(door).length > 0)
  const complete = quote.doors.length - wanting.length
  const ids = wanting.map((door) => door.doorId)
  return (
    <Section
      title="Doors on record"
      description={wanting.length > 0 && 'Untick any that are not part of this job.'}
    >
      <Stack gap="sm">
        {wanting.length > 0 && (
          <Checkbox.Group
            aria-label="Doors to quote for"
            value={ids.filter((id) => !choices.leftOutDoorIds.includes(id))}
            onChange={(ticked) => choose({ leftOutDoorIds: ids.filter((id) => !ticked.includes(id)) })}
          >
            <Stack gap="xs">
              {wanting.map((door) => (
                <Checkbox
                  key={door.doorId}
                  value={door.doorId}
                  disabled={!isEditable}
                  label={door.name}
                  description={`${door.areaName}. Needs ${lacksOf(door).join(' and ')}.`}
                />
              ))}
            </Stack>
          </Checkbox.Group>
        )}
        {complete > 0 && (
          <Text size="sm" c="dimmed">
            {countOf(complete, 'door already has', 'doors already have')} a controller and readers.
          </Text>
        )}
        {quote.doors.length === 0 && (
          <Text size="sm">The site has none yet. Say below which areas need doors.</Text>
        )}
      </Stack>
    </Section>
  )
}

function NewDoors({ quote: { areas }, choosing: { choices, choose, isEditable } }: StepProps): ReactNode {
  const [search, setSearch] = useState('')
  const { newDoors } = choices
  const change = (areaId: string, values: Partial<Choices['newDoors'][number]>): void =>
    choose({ newDoors: newDoors.map((it) => (it.areaId === areaId ? { ...it, ...values } : it)) })
  const unused = areas.filter(({ areaId }) => !newDoors.some((it) => it.areaId === areaId))

  return (
    <Section title="New doors" description="Those that are not on record yet. Nothing is added to the site.">
      <Stack gap="sm">
        {newDoors.map(({ areaId, count, readsOut }) => {
          const name = areas.find((it) => it.areaId === areaId)?.name
          return (
            <Group key={areaId} role="group" aria-label={name} gap="sm">
              <Text size="sm" flex="1 1 10rem">
                {name}
              </Text>
              <QuantityInput
                aria-label="Doors"
                w={72}
                max={MAX_NEW_DOORS_IN_AREA}
                disabled={!isEditable}
                value={count}
                onChange={(count) => change(areaId, { count })}
              />
              <Checkbox
                label="Read out too"
                disabled={!isEditable}
                checked={readsOut}
                onChange={({ currentTarget }) => change(areaId, { readsOut: currentTarget.checked })}
              />
              <ActionIcon
                variant="default"
                size="lg"
                aria-label="Remove"
                disabled={!isEditable}
                onClick={() => choose({ newDoors: newDoors.filter((it) => it.areaId !== areaId) })}
              >
                <Trash aria-hidden />
              </ActionIcon>
            </Group>
          )
        })}
        <Select
          label="Add an area that needs doors"
          placeholder="Search"
          searchable
          limit={AREAS_SHOWN}
          nothingFoundMessage="Nothing found"
          disabled={!isEditable}
          data={unused.map(({ areaId, name }) => ({ value: areaId, label: name }))}
          value={null}
          searchValue={search}
          onSearchChange={setSearch}
          onChange={(areaId) =>
            areaId && choose({ newDoors: [...newDoors, { areaId, count: 1, readsOut: false }] })
          }
        />
      </Stack>
    </Section>
  )
}

export function DevicesStep(props: StepProps): ReactNode {
  const { choices, choose, isEditable } = props.choosing
  return (
    <>
      <DoorsOnRecord {...props} />
      <NewDoors {...props} />
      <Section title="Cabling">
        <Radio.Group
          aria-label="Cabling"
          value={choices.cabling}
          onChange={(cabling) => choose({ cabling: cabling === 'site' ? 'site' : 'block' })}
        >
          <Stack gap="xs">
            <Radio
              value="block"
              disabled={!isEditable}
              label="Each block has its own controllers"
              description="A block is any area directly under the site."
            />
            <Radio value="site" disabled={!isEditable} label="Any door can be cabled to any controller" />
          </Stack>
        </Radio.Group>
      </Section>
    </>
  )
}
