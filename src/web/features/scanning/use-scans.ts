import { useRef, useState } from 'react'
import { check } from '#contracts/core/problems.ts'
import { udn as udnField } from '#contracts/identifiers.ts'
import type { JudgedScan } from '#contracts/udn-scans.ts'
import type { Direction } from '#domain/access/rules.ts'
import { modelOf } from '#domain/hardware/capacities.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { ApiError, errorLines } from '#kit/api/api-error.ts'
import { useSubmitCheck } from '#kit/form/submit-checks.ts'
import type { Fields } from '#kit/form/use-api-form.ts'

/** A scan that was accepted, with what the user has said of it. */
export interface ScannedDevice extends JudgedScan {
  recordId: string | null
  name: string
  doorId: string | null
  direction: Direction
  controller: string | null
}

export interface ScanValues {
  devices: ScannedDevice[]
}

export interface Verdict {
  text: string
  isAccepted: boolean
  message: string
}

export type Judge = (udn: string) => Promise<JudgedScan>

export function scansOf({ devices }: ScanValues) {
  return devices.map(({ type: _type, vacancies: _vacancies, ...scan }) => scan)
}

/** What is still to be said of each scan, by the field that asks it. */
export function gapsIn({ devices }: ScanValues, isOfController: boolean): Record<string, string | false> {
  const gaps = devices.flatMap(({ udn, type, recordId, doorId, controller }, index): [string, string][] => {
    if (recordId || modelOf(udn)) return []
    if (type === 'reader') return doorId ? [] : [[`devices.${index}.doorId`, 'Door is required']]
    return controller || isOfController ? [] : [[`devices.${index}.controller`, 'Controller is required']]
  })
  return { devices: devices.length === 0 && 'Scan at least one device', ...Object.fromEntries(gaps) }
}

function reasonOf(error: unknown): string {
  return (error instanceof ApiError ? error.problems[0]?.message : undefined) ?? errorLines(error).join('. ')
}

/** Judges scans in the order that they came, however fast, and adds the good ones to the form. */
export function useScans(form: Fields<ScanValues>, judge: Judge, isOfController: boolean) {
  const [verdicts, setVerdicts] = useState<Verdict[]>([])
  const queue = useRef(Promise.resolve())
  // A scan that is still on its way must not be left out.
  useSubmitCheck('devices', () => queue.current.then(() => null))

  async function accept(text: string, controller: string | undefined): Promise<string> {
    const checked = check(udnField, text)
    if (!checked.ok) throw new Error(checked.problems[0]?.message)
    const { devices } = form.getValues()
    if (devices.some(({ udn }) => udn === checked.value)) throw new Error('UDN is a duplicate')

    const judged = await judge(checked.value)
    const isOwnLabel = isOfController && modelOf(judged.udn) !== null
    form.insertListItem('devices', {
      ...judged,
      recordId: isOwnLabel ? (judged.vacancies[0]?.recordId ?? null) : null,
      name: '',
      doorId: null,
      direction: 'in',
      // An installer scans a controller, and then what hangs off it.
      controller: controller ?? devices.findLast(({ udn }) => modelOf(udn))?.udn ?? null,
    })
    form.clearFieldError('devices')
    return DEVICE_TYPES[judged.type].label
  }

  function take(text: string, controller?: string): void {
    queue.current = queue.current.then(async () => {
      const verdict = await accept(text, controller).then(
        (message) => ({ text, message, isAccepted: true }),
        (error: unknown) => ({ text, message: reasonOf(error), isAccepted: false }),
      )
      setVerdicts((earlier) => [...earlier.filter((it) => it.text !== text), verdict])
    })
  }

  return { verdicts, take }
}
