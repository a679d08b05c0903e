import { Input, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { clientApi } from '#contracts/clients.ts'
import { stockCredentialApi, stockHardwareApi, stockroomApi } from '#contracts/stockroom.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { problemWithUdn } from '#domain/identifiers/udn.ts'
import { UdnScanner } from '#features/scanning/public/udn-scanner.tsx'
import { RecordPicker } from '#kit/form/record-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, type Submission, useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import type { Destination } from '#kit/page/links.tsx'
import { AddFromStock } from './add-from-stock.tsx'
import { typeLabelOf } from './custody.tsx'
import { ItemList } from './item-list.tsx'
import { namingItems } from './naming-items.ts'
import { CREDENTIALS, HARDWARE, STOCKROOM } from './stock-links.ts'

interface Values {
  destinationClientId: string
  items: string[]
  note: string
}
type TransferFields = Fields<Values> & { submission: Submission<{ count: number }> }

/** `items` are those that were selected in the list, with commas between. */
type Chosen = { items?: string | undefined }

const valuesFor = ({ items }: Chosen): Values => ({
  destinationClientId: '',
  items: [...new Set(items?.split(','))].filter(Boolean),
  note: '',
})

function setItems(form: TransferFields, change: (held: string[]) => string[]): void {
  // Refusals go by place in the list, which is about to change.
  form.clearErrors()
  form.setFieldValue('items', change)
}

const adderTo = (form: TransferFields) => (item: string) =>
  setItems(form, (held) => [...new Set([...held, item])])

export function TransferHardware(chosen: Chosen): ReactNode {
  const form = useApiForm(stockHardwareApi.transfer, {
    initialValues: valuesFor(chosen),
    toInput: ({ items, ...values }) => ({ ...values, udns: items }),
  })
  return (
    <TransferForm
      form={form}
      title="Transfer hardware"
      description="Hardware that is in stock or faulty. If any item is refused, none moves."
      property="udns"
      noun="item"
      list={{ label: 'Hardware', link: HARDWARE }}
      detailOf={typeLabelOf}
      problemOf={problemWithUdn}
    >
      <UdnScanner onScan={adderTo(form)} />
      <AddFromStock
        list={stockHardwareApi.list}
        sort="state"
        toOption={({ udn, type, state }) =>
          state === 'fitted' || form.values.items.includes(udn)
            ? undefined
            : {
                value: udn,
                label: `${udn} ${DEVICE_TYPES[type].label}${state === 'faulty' ? ', faulty' : ''}`,
              }
        }
        onAdd={adderTo(form)}
      />
    </TransferForm>
  )
}

export function TransferCredentials(chosen: Chosen): ReactNode {
  const form = useApiForm(stockCredentialApi.transfer, {
    initialValues: valuesFor(chosen),
    toInput: ({ items, ...values }) => ({ ...values, identifiers: items }),
  })
  return (
    <TransferForm
      form={form}
      title="Transfer credentials"
      description="Unused fobs. Each takes only its keycode and UDN with it. If any is refused, none moves."
      property="identifiers"
      noun="fob"
      list={{ label: 'Credentials', link: CREDENTIALS }}
    >
      <UdnScanner label="Scan or type a keycode or UDN" onScan={adderTo(form)} />
      <AddFromStock
        list={stockCredentialApi.list}
        sort="keycode"
        toOption={({ keycode, reference }) =>
          form.values.items.includes(keycode)
            ? undefined
            : { value: keycode, label: `${keycode} ${reference ?? ''}` }
        }
        onAdd={adderTo(form)}
      />
    </TransferForm>
  )
}

interface TransferFormProps {
  form: TransferFields
  title: string
  description: string
  /** What the endpoint calls the items. */
  property: string
  noun: string
  list: { label: string; link: Destination }
  detailOf?(this: void, item: string): string | undefined
  /** What can be told against an item before it is sent. */
  problemOf?(this: void, item: string): string | null
  /** The ways to add an item. */
  children: ReactNode
}

function TransferForm({
  form,
  property,
  noun,
  list,
  detailOf,
  problemOf,
  children,
  ...frame
}: TransferFormProps): ReactNode {
  const { items } = form.values
  const isRefused = Object.keys(form.errors).length > 0
  const named = namingItems(form.submission, items)
  // Once the list has changed, the last refusal's places in it mean nothing.
  const submission = named === form.submission || isRefused ? named : { ...named, failure: undefined }
  return (
    <RouteForm
      {...frame}
      form={{ submission }}
      crumbs={[STOCKROOM, list]}
      submitLabel={items.length > 0 ? `Transfer ${countOf(items.length, noun)}` : 'Transfer'}
      success="Transferred"
      next={() => list.link}
    >
      <RecordPicker
        label="Transfer to"
        description="A client that you work with. Only it can send them back."
        withAsterisk
        maw={420}
        api={{ list: stockroomApi.destinations, get: clientApi.get }}
        idKey="clientId"
        describe={({ name }) => ({ label: name })}
        {...form.getInputProps('destinationClientId')}
      />
      {children}
      <ItemList
        label="To transfer"
        items={items.map((identifier, index) => ({
          identifier,
          detail: detailOf?.(identifier),
          problem: form.errors[`${property}.${index}`] ?? problemOf?.(identifier),
        }))}
        onRemove={(item) => setItems(form, (held) => held.filter((it) => it !== item))}
      />
      {items.length === 0 && form.errors[property] && <Input.Error>Add at least one {noun}</Input.Error>}
      <TextInput
        label="Note"
        description="Both clients see it."
        autoComplete="off"
        {...form.getInputProps('note')}
      />
    </RouteForm>
  )
}
