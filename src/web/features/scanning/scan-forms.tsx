import { Select, Text } from '@mantine/core'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { areaApi } from '#contracts/areas.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import { type Controller, controllerApi, type doorApi } from '#contracts/hardware.ts'
import { areaScanApi, controllerScanApi } from '#contracts/udn-scans.ts'
import { areaCrumbs } from '#features/areas/public/area-crumbs.ts'
import { CONTROLLERS, controllerCrumb } from '#features/controllers/public/controller-crumbs.ts'
import { BusFindings } from '#features/devices/public/bus-findings.tsx'
import { call } from '#kit/api/call.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { UdnScanner } from './public/udn-scanner.tsx'
import { ScanVerdicts } from './scan-verdicts.tsx'
import { ScannedDeviceRow } from './scanned-device.tsx'
import { gapsIn, type Judge, type ScanValues, scansOf, useScans } from './use-scans.ts'

const NOTHING_SCANNED: ScanValues = { devices: [] }

function wordsFor(name: string, { devices: { length } }: ScanValues) {
  return {
    title: `Scan UDNs for ${name}`,
    description:
      'Nothing leaves stock until you choose Fit. Then everything in the list is fitted, or nothing is.',
    submitLabel: length === 0 ? 'Fit' : `Fit ${countOf(length, 'device')}`,
    success: `${countOf(length, 'device')} fitted`,
  }
}

export function ScanForController({ controllerId }: { controllerId: string }): ReactNode {
  const { name } = useLoaded(controllerApi.get, { controllerId })
  const form = useApiForm(controllerScanApi.fit, {
    initialValues: NOTHING_SCANNED,
    toInput: (values) => ({ controllerId, devices: scansOf(values) }),
    validate: (values) => gapsIn(values, true),
  })
  return (
    <RouteForm
      form={form}
      crumbs={[CONTROLLERS, controllerCrumb({ controllerId, controllerName: name })]}
      {...wordsFor(name, form.values)}
    >
      <Scans
        form={form}
        judge={(udn) => call(controllerScanApi.judge, { controllerId, udn })}
        doors={{ controllerId }}
      />
    </RouteForm>
  )
}

export function ScanForArea({ areaId, udn: first }: { areaId: string; udn?: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  const controllers = useLoaded(controllerApi.list, { areaId: area.siteId, per_page: MAX_PAGE_SIZE }).datums
  const form = useApiForm(areaScanApi.fit, {
    initialValues: NOTHING_SCANNED,
    toInput: (values) => ({ areaId, devices: scansOf(values) }),
    validate: (values) => gapsIn(values, false),
  })
  return (
    <RouteForm form={form} crumbs={areaCrumbs(area)} {...wordsFor(area.name, form.values)}>
      <Scans
        form={form}
        judge={(udn) => call(areaScanApi.judge, { areaId, udn })}
        doors={{ areaId }}
        controllers={controllers}
        first={first}
      />
    </RouteForm>
  )
}

interface ScansProps {
  form: Fields<ScanValues>
  judge: Judge
  /** Those that a reader could be at. */
  doors: InputOf<typeof doorApi.list>
  /** For an area, those of its site. */
  controllers?: readonly Controller[]
  /** One that was scanned on the way here. */
  first?: string | undefined
}

function Scans({ form, judge, doors, controllers, first }: ScansProps): ReactNode {
  const { verdicts, take } = useScans(form, judge, !controllers)
  const takeFirst = useEffectEvent(() => first && take(first))
  useEffect(() => void takeFirst(), [])
  const [busOf, setBusOf] = useState(doors.controllerId ?? null)
  const { devices } = form.values
  const held = devices.map(({ udn }) => udn)
  return (
    <>
      <UdnScanner onScan={(text) => take(text)} />
      <ScanVerdicts verdicts={verdicts} held={held} />
      {devices.length === 0 && (
        <Text size="sm" c="dimmed">
          Nothing is in the list yet. Scan the label of each {controllers && 'controller, '}reader and bus
          device.
        </Text>
      )}
      {devices.map((device, index) => (
        <ScannedDeviceRow key={device.udn} {...{ form, device, index, doors, controllers }} />
      ))}
      {controllers && controllers.length > 0 && (
        <Select
          label="Or look on the bus of"
          placeholder="Choose a controller"
          searchable
          clearable
          data={controllers.map((it) => ({ value: it.controllerId, label: it.name }))}
          value={busOf}
          onChange={setBusOf}
        />
      )}
      {busOf && (
        <BusFindings key={busOf} controllerId={busOf} picked={held} onPick={(udn) => take(udn, busOf)} />
      )}
    </>
  )
}
