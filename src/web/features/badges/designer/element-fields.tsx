import { Checkbox, Select, SimpleGrid, Stack, Text, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { LONGEST_WORDING } from '#contracts/badge-designs.ts'
import { type FieldKey, labelOf, PERSON_FIELDS } from '#domain/badges/fields.ts'
import {
  ALIGNMENTS,
  type BadgeElement,
  type CodeElement,
  SMALLEST_SIDE,
  type TextElement,
  TYPE_SIZES,
} from '#domain/badges/layout.ts'
import { optionsOf } from '#kit/form/values.ts'
import { capitalise } from '#kit/page/format.ts'
import { useSetting } from '../use-scene.ts'
import { ColourInput, LengthInput } from './draft-inputs.tsx'
import { WITHDRAWN } from './layers.tsx'
import type { Editor } from './use-editor.ts'

const NONE = 'none'

interface Props<Element> {
  element: Element
  editor: Editor
}

function WordingFields({ element, editor: { update } }: Props<TextElement | CodeElement>): ReactNode {
  const { publicFields } = useSetting()
  const { field } = element
  const isWithdrawn = field !== null && !labelOf(field, publicFields)
  return (
    <>
      <Select
        label="Field"
        allowDeselect={false}
        data={[
          { value: NONE, label: 'None: the same on every badge' },
          ...(isWithdrawn ? [{ value: field, label: WITHDRAWN, disabled: true }] : []),
          {
            group: 'Person',
            items: optionsOf(PERSON_FIELDS),
          },
          {
            group: 'Public custom fields',
            items: publicFields.map(({ key, name }) => ({ value: key, label: name })),
          },
        ]}
        error={isWithdrawn && 'It is not printed'}
        value={field ?? NONE}
        onChange={(key) =>
          update(element, { field: key === NONE ? null : (key as FieldKey) }, `field ${key}`)
        }
      />
      <Textarea
        label={field ? 'Text before it' : 'Text'}
        autosize
        maxLength={LONGEST_WORDING}
        value={element.text}
        onChange={(event) => update(element, { text: event.target.value })}
      />
    </>
  )
}

function TypeFields({ element, editor: { update } }: Props<TextElement>): ReactNode {
  return (
    <SimpleGrid cols={2} spacing="xs">
      <LengthInput
        label="Largest size (pt)"
        min={TYPE_SIZES.least}
        max={TYPE_SIZES.most}
        value={element.size}
        onChange={(size) => update(element, { size })}
      />
      <Select
        label="Align"
        allowDeselect={false}
        data={ALIGNMENTS.map((value) => ({ value, label: capitalise(value) }))}
        value={element.align}
        onChange={(align) => align && update(element, { align }, `align ${align}`)}
      />
      <Checkbox
        label="Bold"
        checked={element.isBold}
        onChange={({ target }) => update(element, { isBold: target.checked }, `bold ${target.checked}`)}
      />
    </SimpleGrid>
  )
}

export function ElementFields({ element, editor }: Props<BadgeElement>): ReactNode {
  const { card, update } = editor
  const hasCorners = element.kind === 'photo' || (element.kind === 'shape' && element.shape === 'rectangle')
  const lengths = [
    ['x', 'From left', 0, card.width],
    ['y', 'From top', 0, card.height],
    ['width', 'Width', SMALLEST_SIDE, card.width],
    ['height', 'Height', SMALLEST_SIDE, card.height],
  ] as const
  return (
    <Stack gap="xs">
      {'field' in element && <WordingFields element={element} editor={editor} />}
      {element.kind === 'text' && <TypeFields element={element} editor={editor} />}
      {element.kind === 'logo' && (
        <Text size="sm" c="dimmed">
          The client's logo, which is set on its own page.
        </Text>
      )}
      {'colour' in element && (
        <ColourInput
          label="Colour"
          value={element.colour}
          onChange={(colour) => update(element, { colour })}
        />
      )}
      <SimpleGrid cols={2} spacing="xs">
        {lengths.map(([key, label, min, max]) => (
          <LengthInput
            key={key}
            label={`${label} (mm)`}
            min={min}
            max={max}
            value={element[key]}
            onChange={(length) => update(element, { [key]: length })}
          />
        ))}
        {hasCorners && (
          <LengthInput
            label="Corner radius (mm)"
            min={0}
            max={50}
            value={element.radius}
            onChange={(radius) => update(element, { radius })}
          />
        )}
      </SimpleGrid>
    </Stack>
  )
}
