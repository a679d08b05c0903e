import { controllerApi, doorApi } from '#contracts/hardware.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { DRIVERS } from '#domain/hardware/drivers.ts'
import { doorDescriptionColumns } from '#modules/look-ups/index.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listControllers } from './read-controllers.ts'
import { listDoors } from './read-doors.ts'

export const exportControllers = handleExport(controllerApi.list, listControllers, {
  title: 'Controllers',
  entity: 'controller',
  columns: {
    Name: (it) => it.name,
    Area: (it) => it.areaName,
    Driver: (it) => DRIVERS[it.driver].label,
    Address: (it) => it.address,
    'Serial number': (it) => it.serialNumber,
    Model: (it) => it.model && DEVICE_TYPES[it.model].label,
    UDN: (it) => it.udn,
    'Comm device': (it) => it.commDeviceName,
    Online: (it) => it.online,
    Doors: (it) => it.doorCount,
  },
})

export const exportDoors = handleExport(doorApi.list, listDoors, {
  title: 'Doors',
  entity: 'door',
  moreColumns: doorDescriptionColumns,
  columns: {
    Name: (it) => it.name,
    Area: (it) => it.areaName,
    Controller: (it) => it.controllerName,
    'Lock controller': (it) => it.lockControllerName,
    Number: (it) => it.number,
    Online: (it) => it.online,
    'Groups only': (it) => it.groupsOnly,
    'Reads out': (it) => it.readsOut,
    'Asks for a PIN': (it) => it.requiresPin,
    'Refuses remote unlocks': (it) => it.refusesRemoteUnlock,
    'Held open during': (it) => it.holdOpenProfileName,
    Zone: (it) => it.zoneName,
    'Unlock seconds': (it) => it.unlockSeconds,
    'Open warning seconds': (it) => it.openWarningSeconds,
  },
})
