import { Checkbox, NumberInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import { type Reader, readerApi } from '#contracts/wiring.ts'
import { BOARD_FORMATS } from '#domain/hardware/wiring.ts'
import {
  BYTE_ORDER_LABELS,
  DIRECTION_LABELS,
  FORMAT_LABELS,
  LED_COLOUR_LABELS,
  OSDP_TYPE_LABELS,
} from '#domain/hardware/wiring-words.ts'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import { NodePicker } from '#features/nodes/public/node-picker.tsx'
import { UdnInput } from '#features/stockroom/public/udn-input.tsx'
import { useApi } from '#kit/api/queries.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { OsdpAddressInput } from './public/osdp-address-input.tsx'
import { SettingSelect } from './public/setting-select.tsx'
import { formatOn, type Host, PROTOCOLS, protocolOn, type Values } from './reader-values.ts'

const WHOLE = { allowNegative: false }

interface ReaderFieldsProps {
  form: Fields<Values>
  /** Only its doors are offered. */
  controllerId: string | undefined
  host: Host
  /** The one that is being edited. */
  reader?: Reader
  /** They follow its wiring. */
  children?: ReactNode
}

export function ReaderFields({ form, host, controllerId, reader, children }: ReaderFieldsProps): ReactNode {
  const isOnBoard = host.driver === 'uhppote'
  return (
    <>
      <FieldRow>
        <NameInput {...form.getInputProps('name')} />
        <DoorPicker withAsterisk only={{ controllerId }} {...form.getInputProps('doorId')} />
        {host.readsOut && (
          <SettingSelect
            label="Direction"
            description="One that reads out makes its door read both ways."
            labels={DIRECTION_LABELS}
            {...form.getInputProps('direction')}
          />
        )}
        <UdnInput
          types={['reader']}
          fitted={reader?.udn}
          description="Another maker's reader has none."
          {...form.getInputProps('udn')}
        />
      </FieldRow>

      {!isOnBoard && <WiringFields form={form} host={host} reader={reader} />}
      {children}

      <FieldHeading>How it reads</FieldHeading>
      <FieldRow columns={3}>
        <SettingSelect
          label="Format"
          labels={FORMAT_LABELS}
          only={isOnBoard ? BOARD_FORMATS : undefined}
          {...form.getInputProps('format')}
          value={formatOn(host, form.values)}
        />
        <SettingSelect label="Byte order" labels={BYTE_ORDER_LABELS} {...form.getInputProps('byteOrder')} />
        {!isOnBoard && (
          <SettingSelect label="LED colour" labels={LED_COLOUR_LABELS} {...form.getInputProps('ledColour')} />
        )}
      </FieldRow>
      {!isOnBoard && (
        <>
          <Checkbox
            label="Sounder"
            description="It beeps at a read."
            {...form.getInputProps('sounder', { type: 'checkbox' })}
          />
          <Checkbox
            label="Long range"
            description="It sees one fob again and again, so repeats count as one read."
            {...form.getInputProps('longRange', { type: 'checkbox' })}
          />
        </>
      )}

      <FieldHeading>On the drawings</FieldHeading>
      <FieldRow>
        <NumberInput
          label="Instance"
          description="Tells apart the readers of one door."
          placeholder="The first free one"
          {...WHOLE}
          {...form.getInputProps('instance')}
        />
        <NumberInput
          label="Area number"
          description="Of the place that it leads into."
          {...WHOLE}
          {...form.getInputProps('areaNumber')}
        />
      </FieldRow>
    </>
  )
}

type WiringFieldsProps = Pick<ReaderFieldsProps, 'form' | 'host' | 'reader'>

/** The Wiegand channels that other readers have, on the controller or the interface that is chosen. */
function useTakenChannels({ form, host: { controllerId }, reader }: WiringFieldsProps): number[] {
  const all = useApi(
    readerApi.list,
    controllerId ? { controllerId, per_page: MAX_PAGE_SIZE } : undefined,
  ).data
  return (all?.datums ?? [])
    .filter((it) => it.readerId !== reader?.readerId && it.nodeId === (form.values.nodeId || null))
    .flatMap((it) => it.wiegandChannel ?? [])
    .toSorted((a, b) => a - b)
}

function WiringFields(props: WiringFieldsProps): ReactNode {
  const { form, host } = props
  const protocol = protocolOn(host, form.values)
  const taken = useTakenChannels(props)
  return (
    <>
      <FieldHeading>Wiring</FieldHeading>
      <FieldRow>
        {host.driver !== 'osdp' && (
          <SettingSelect label="Connected by" labels={PROTOCOLS} {...form.getInputProps('protocol')} />
        )}
        <NodePicker
          label="Reader interface"
          placeholder="None: it is wired to the controller"
          controllerId={host.controllerId}
          only={{ type: 'reader-interface' }}
          {...form.getInputProps('nodeId')}
        />
        {protocol === 'wiegand' && (
          <NumberInput
            label="Wiegand channel"
            description={taken.length > 0 && `In use: ${taken.join(', ')}.`}
            withAsterisk
            {...WHOLE}
            {...form.getInputProps('wiegandChannel')}
          />
        )}
        {protocol === 'osdp' && (
          <>
            <OsdpAddressInput {...form.getInputProps('osdpAddress')} />
            <SettingSelect
              label="OSDP type"
              description="A door that asks for a PIN needs a keypad."
              labels={OSDP_TYPE_LABELS}
              {...form.getInputProps('osdpType')}
            />
          </>
        )}
      </FieldRow>
    </>
  )
}
