import type { ReactNode } from 'react'
import { readerApi } from '#contracts/wiring.ts'
import { CONTROLLERS } from '#features/controllers/public/controller-crumbs.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { ALL_FITTINGS, type Fitting, OwnTerminals, useMissingFittings } from './own-terminals.tsx'
import { confirmOtherKeycodes } from './public/confirm-reading.ts'
import { ReaderFields } from './reader-fields.tsx'
import { fieldsOf, type Host, useHost, validate, valuesOf } from './reader-values.ts'
import { crumbsOf, toWired, type WiredTo } from './wired-records.ts'

export function CreateReader({ controllerId, ...given }: Omit<WiredTo, 'readerId'>): ReactNode {
  const form = useApiForm(readerApi.create, {
    initialValues: { ...valuesOf(), ...ALL_FITTINGS, ...given },
    toInput: (values) => ({
      ...fieldsOf(values, host),
      ...Object.fromEntries(offered.map((fitting) => [fitting, values[fitting]])),
    }),
    validate: (values) => validate(values, host),
  })
  const { doorId } = form.values
  const host: Host = useHost(doorId, controllerId)
  const offered: Fitting[] = useMissingFittings(host.driver === 'osdp' ? doorId : '')
  return (
    <RouteForm
      form={form}
      title="Add a reader"
      crumbs={[CONTROLLERS]}
      submitLabel="Add reader"
      success="Reader added"
      next={toWired}
    >
      <ReaderFields form={form} host={host} controllerId={controllerId}>
        <OwnTerminals form={form} offered={offered} />
      </ReaderFields>
    </RouteForm>
  )
}

export function EditReader({ readerId }: { readerId: string }): ReactNode {
  const reader = useLoaded(readerApi.get, { readerId })
  const host = useHost('', reader.controllerId, reader.driver)
  const form = useApiForm(readerApi.update, {
    initialValues: valuesOf(reader),
    toInput: (values) => ({ ...fieldsOf(values, host), readerId, version: values.version }),
    validate: (values) => validate(values, host),
    confirm: async ({ format, byteOrder }) =>
      (format === reader.format && byteOrder === reader.byteOrder) || confirmOtherKeycodes(reader.doorName),
  })
  return (
    <RouteForm form={form} title={`Edit ${reader.name}`} crumbs={crumbsOf(reader)} success="Reader saved">
      <ReaderFields form={form} host={host} controllerId={reader.controllerId} reader={reader} />
    </RouteForm>
  )
}

export function DeleteReader({ readerId }: { readerId: string }): ReactNode {
  const reader = useLoaded(readerApi.get, { readerId })
  return (
    <DeleteForm api={readerApi} input={{ readerId }} name={reader.name} crumbs={crumbsOf(reader)}>
      It will be taken off {reader.doorName}.
      {reader.direction === 'out' && ' If no other reader reads out there, the door will only read in.'}
      {reader.hasKey && ' Its key goes too, so it must be put in install mode before it is used again.'}
      {reader.udn && ` ${reader.udn} will go back into stock.`}
    </DeleteForm>
  )
}
