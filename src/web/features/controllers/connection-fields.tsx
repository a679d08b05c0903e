import { NumberInput, Select, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import type { Controller, controllerApi } from '#contracts/hardware.ts'
import {
  BAUD_RATES,
  type Connection,
  DEFAULT_BAUD_RATE,
  DEFAULT_CARD_DAYS,
  doorsOfBoard,
  parseAddress,
} from '#domain/hardware/connection.ts'
import type { DriverName } from '#domain/hardware/drivers.ts'
import type { Fields } from '#kit/form/use-api-form.ts'
import { type NumberValue, toNumber } from '#kit/form/values.ts'
import { countOf } from '#kit/page/format.ts'
import { FindBoards } from './find-boards.tsx'

interface ConnectionValues {
  driver: DriverName
  commDeviceId: string | null
  address: string
  serialNumber: NumberValue
  cardDays: NumberValue
  baudRate: string
}

type ConnectionInput = Pick<InputOf<typeof controllerApi.create>, keyof Connection>

export function connectionValuesOf(controller?: Controller): ConnectionValues {
  return {
    driver: controller?.driver ?? 'virtual',
    commDeviceId: controller?.commDeviceId ?? null,
    address: controller?.address ?? '',
    serialNumber: controller?.serialNumber ?? '',
    cardDays: controller?.cardDays ?? DEFAULT_CARD_DAYS,
    baudRate: String(controller?.baudRate ?? DEFAULT_BAUD_RATE),
  }
}

function isBehindConverter(address: string): boolean {
  return 'host' in parseAddress('osdp', address.trim())
}

/** Only what the form shows for its driver. */
export function connectionInputOf({
  driver,
  address,
  serialNumber,
  cardDays,
  baudRate,
}: ConnectionValues): ConnectionInput {
  switch (driver) {
    case 'virtual':
      return {}
    case 'uhppote':
      return { address, serialNumber: toNumber(serialNumber), cardDays: toNumber(cardDays) }
    case 'osdp':
      return {
        address,
        baudRate: BAUD_RATES.find((it) => !isBehindConverter(address) && it === Number(baudRate)),
      }
  }
}

export function ConnectionFields({ form }: { form: Fields<ConnectionValues> }): ReactNode {
  const { driver } = form.values
  if (driver === 'virtual') return null
  return driver === 'uhppote' ? <BoardFields form={form} /> : <BusFields form={form} />
}

function BoardFields({ form }: { form: Fields<ConnectionValues> }): ReactNode {
  const { serialNumber, commDeviceId } = form.values
  const doors = doorsOfBoard(Number(serialNumber))
  return (
    <>
      {commDeviceId && (
        <FindBoards
          key={commDeviceId}
          commDeviceId={commDeviceId}
          onPick={(board) => form.setValues(board)}
        />
      )}
      <TextInput
        label="Address"
        description="The board's IP address on the agent's network. Add a port, as in :60001, only if it is not 60000."
        placeholder="192.168.1.100"
        withAsterisk
        autoComplete="off"
        autoCapitalize="none"
        {...form.getInputProps('address')}
      />
      <NumberInput
        label="Serial number"
        description={
          doors
            ? `A board for ${countOf(doors, 'door')}. Lintel will replace every card that it holds.`
            : "The nine digits on the board's label."
        }
        withAsterisk
        hideControls
        allowNegative={false}
        {...form.getInputProps('serialNumber')}
      />
      <NumberInput
        label="Days that cards are dated ahead"
        description="The agent renews them in good time. Lower this only if the board refuses their dates."
        allowNegative={false}
        {...form.getInputProps('cardDays')}
      />
    </>
  )
}

function BusFields({ form }: { form: Fields<ConnectionValues> }): ReactNode {
  return (
    <>
      <TextInput
        label="Address"
        description="The serial port of the agent's RS-485 adapter, or a network converter's address and port, such as 192.168.1.50:4001."
        placeholder="/dev/ttyUSB0"
        withAsterisk
        autoComplete="off"
        autoCapitalize="none"
        {...form.getInputProps('address')}
      />
      {!isBehindConverter(form.values.address) && (
        <Select
          label="Baud rate"
          description="Every device on the bus must be set to it. Most are made with 9600."
          allowDeselect={false}
          data={BAUD_RATES.map(String)}
          {...form.getInputProps('baudRate')}
        />
      )}
    </>
  )
}
