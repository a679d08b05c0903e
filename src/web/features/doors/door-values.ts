import type { Door } from '#contracts/hardware.ts'
import { DOOR_DEFAULTS } from '#domain/hardware/doors.ts'
import { doorDescriptionOf } from '#features/look-ups/public/door-description.tsx'
import { type NumberValue, textValues, toNumber } from '#kit/form/values.ts'

export function valuesOf(door?: Door) {
  const { unlockSeconds, openWarningSeconds, extraSeconds } = door ?? DOOR_DEFAULTS
  const numbers: Record<'number' | keyof typeof DOOR_DEFAULTS, NumberValue> = {
    number: door?.number ?? '',
    unlockSeconds,
    openWarningSeconds,
    extraSeconds,
  }
  return {
    ...textValues(['name', 'areaId', 'controllerId', 'lockControllerId'], door),
    ...numbers,
    holdOpenProfileId: door?.holdOpenProfileId ?? null,
    groupsOnly: door?.groupsOnly ?? false,
    readsOut: door?.readsOut ?? false,
    requiresPin: door?.requiresPin ?? false,
    refusesRemoteUnlock: door?.refusesRemoteUnlock ?? false,
    ...doorDescriptionOf(door),
    version: door?.version,
  }
}

export type Values = ReturnType<typeof valuesOf>

export function fieldsOf({
  version: _version,
  number,
  unlockSeconds,
  openWarningSeconds,
  extraSeconds,
  ...rest
}: Values) {
  return {
    ...rest,
    number: toNumber(number) ?? undefined,
    unlockSeconds: Number(unlockSeconds),
    openWarningSeconds: Number(openWarningSeconds),
    extraSeconds: Number(extraSeconds),
  }
}
