import { Select } from '@mantine/core'
import type { ReactNode } from 'react'
import { type BusNode, nodeApi } from '#contracts/wiring.ts'
import { DEVICE_TYPES, NODE_TYPES, type NodeType } from '#domain/hardware/device-types.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { CONTROLLERS, controllerCrumb } from '#features/controllers/public/controller-crumbs.ts'
import { ControllerPicker } from '#features/controllers/public/controller-picker.tsx'
import { UdnInput } from '#features/stockroom/public/udn-input.tsx'
import { OsdpAddressInput } from '#features/wiring/public/osdp-address-input.tsx'
import { useController } from '#features/wiring/public/use-controller.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { type NumberValue, textValues, toNumber } from '#kit/form/values.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { MODULE_PURPOSE, PURPOSES } from './node-words.ts'
import { toNode } from './public/node-link.tsx'
import { NodePicker } from './public/node-picker.tsx'

function valuesOf(node?: BusNode) {
  return {
    ...textValues(['name', 'udn', 'controllerId', 'areaId', 'parentNodeId'], node),
    type: node?.type ?? 'lock-controller',
    osdpAddress: (node?.osdpAddress ?? '') as NumberValue,
  }
}
type Values = ReturnType<typeof valuesOf>

function fieldsOf({ name, udn, areaId, parentNodeId, type, osdpAddress }: Values, isOsdp: boolean) {
  if (isOsdp) return { name, areaId: areaId || undefined, osdpAddress: toNumber(osdpAddress) }
  return {
    name,
    udn,
    areaId: areaId || undefined,
    parentNodeId: type === 'bus-expansion-module' ? null : parentNodeId,
  }
}

const crumbsOf = (node: BusNode): Crumb[] => [
  controllerCrumb(node),
  { label: node.name, link: toNode(node.nodeId, node.type) },
]

/** With no type, the form asks for one. */
export function CreateNode(given: {
  type?: NodeType
  controllerId?: string
  parentNodeId?: string
}): ReactNode {
  const form = useApiForm(nodeApi.create, {
    initialValues: { ...valuesOf(), ...given },
    toInput: (values) => ({
      ...fieldsOf(values, isOsdp),
      type: isOsdp && !given.type ? 'iom' : values.type,
      controllerId: values.controllerId,
    }),
  })
  const { type, controllerId } = form.values
  const isOsdp: boolean = useController(controllerId)?.driver === 'osdp'
  const asked = given.type
    ? { noun: DEVICE_TYPES[given.type].label.toLowerCase(), purpose: PURPOSES[given.type] }
    : isOsdp && { noun: 'module', purpose: MODULE_PURPOSE }
  return (
    <RouteForm
      form={form}
      title={`Add a ${asked ? asked.noun : 'device'}`}
      description={asked && asked.purpose}
      crumbs={[CONTROLLERS]}
      submitLabel="Add device"
      success="Device added"
      next={(node) => toNode(node.nodeId, node.type)}
    >
      {!asked && (
        <Select
          label="Type"
          description={PURPOSES[type]}
          allowDeselect={false}
          data={NODE_TYPES.map((value) => ({ value, label: DEVICE_TYPES[value].label }))}
          {...form.getInputProps('type')}
        />
      )}
      <ControllerPicker
        withAsterisk
        {...form.getInputProps('controllerId')}
        onChange={(id) => form.setValues({ controllerId: id ?? '', areaId: '', parentNodeId: '' })}
      />
      <NodeFields form={form} />
    </RouteForm>
  )
}

export function EditNode({ nodeId }: { nodeId: string }): ReactNode {
  const node = useLoaded(nodeApi.get, { nodeId })
  const form = useApiForm(nodeApi.update, {
    initialValues: { ...valuesOf(node), version: node.version },
    toInput: (values) => ({ ...fieldsOf(values, node.driver === 'osdp'), nodeId, version: values.version }),
  })
  return (
    <RouteForm form={form} title={`Edit ${node.name}`} crumbs={crumbsOf(node)} success="Device saved">
      <NodeFields form={form} fitted={node.udn} />
    </RouteForm>
  )
}

export function DeleteNode({ nodeId }: { nodeId: string }): ReactNode {
  const node = useLoaded(nodeApi.get, { nodeId })
  return (
    <DeleteForm api={nodeApi} input={{ nodeId }} name={node.name} crumbs={crumbsOf(node)}>
      Nothing is wired to it.{node.udn && ` ${node.udn} will go back into stock.`}
    </DeleteForm>
  )
}

function NodeFields({ form, fitted }: { form: Fields<Values>; fitted?: string | null }): ReactNode {
  const { controllerId, type } = form.values
  const controller = useController(controllerId)
  return (
    <>
      <FieldRow>
        <NameInput {...form.getInputProps('name')} />
        {controller?.driver === 'osdp' ? (
          <OsdpAddressInput {...form.getInputProps('osdpAddress')} />
        ) : (
          <UdnInput
            types={[type]}
            fitted={fitted}
            description={
              fitted ? `Give another, and ${fitted} goes back into stock.` : 'It can be scanned in later.'
            }
            {...form.getInputProps('udn')}
          />
        )}
      </FieldRow>
      <AreaPicker
        description="Where it is fitted."
        placeholder="With its controller"
        only={{ withinAreaId: controller?.siteId }}
        {...form.getInputProps('areaId')}
      />
      {type !== 'bus-expansion-module' && (
        <NodePicker
          label="Behind"
          description="The bus expansion module that its cable comes from."
          placeholder="Nothing: it is on the main bus"
          controllerId={controllerId}
          only={{ type: 'bus-expansion-module' }}
          {...form.getInputProps('parentNodeId')}
        />
      )}
    </>
  )
}
