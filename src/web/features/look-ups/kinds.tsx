import { linkOptions } from '@tanstack/react-router'
import { DoorClosed, Key, Lock, Palette, Reception4, SimFill } from 'react-bootstrap-icons'
import {
  doorTypeApi,
  fobColourApi,
  fobTypeApi,
  lockTypeApi,
  simNetworkProviderApi,
  simTypeApi,
} from '#contracts/look-ups.ts'
import { DoorsSection } from '#features/doors/public/door-table.tsx'
import { FobsSection } from '#features/fobs/public/fob-table.tsx'
import type { Noun } from '#features/fobs/public/noun.ts'
import { otherNounAction } from '#features/fobs/public/other-noun.ts'
import { SimsSection } from '#features/sims/public/sim-table.tsx'
import type { LookUpKind } from './look-up-kind.ts'

export const fobTypes = (noun: Noun): LookUpKind => ({
  noun: `${noun} type`,
  icon: Key,
  description: `What a ${noun} physically is. It makes no difference to what it opens.`,
  api: fobTypeApi,
  idKey: 'fobTypeId',
  list: linkOptions({ to: `/configuration/${noun}-type` }),
  create: linkOptions({ to: `/configuration/${noun}-type/create` }),
  moreActions: [otherNounAction(noun, (other) => linkOptions({ to: `/configuration/${other}-type` }))],
  linksOf: (fobTypeId) => ({
    view: linkOptions({ to: `/configuration/${noun}-type/$fobTypeId`, params: { fobTypeId } }),
    edit: linkOptions({ to: `/configuration/${noun}-type/$fobTypeId/edit`, params: { fobTypeId } }),
    remove: linkOptions({ to: `/configuration/${noun}-type/$fobTypeId/delete`, params: { fobTypeId } }),
  }),
  usesOf: (fobTypeId) => (
    <FobsSection title="Where it is used" fixed={{ fobTypeId }} empty={`No ${noun} is of this type`} />
  ),
})

export const fobColours = (noun: Noun): LookUpKind => ({
  noun: `${noun} colour`,
  icon: Palette,
  description: `For telling one household's ${noun}s apart, as when one of them is lost.`,
  api: fobColourApi,
  idKey: 'fobColourId',
  hasSwatch: true,
  list: linkOptions({ to: `/configuration/${noun}-colour` }),
  create: linkOptions({ to: `/configuration/${noun}-colour/create` }),
  moreActions: [otherNounAction(noun, (other) => linkOptions({ to: `/configuration/${other}-colour` }))],
  linksOf: (fobColourId) => ({
    view: linkOptions({ to: `/configuration/${noun}-colour/$fobColourId`, params: { fobColourId } }),
    edit: linkOptions({ to: `/configuration/${noun}-colour/$fobColourId/edit`, params: { fobColourId } }),
    remove: linkOptions({ to: `/configuration/${noun}-colour/$fobColourId/delete`, params: { fobColourId } }),
  }),
  usesOf: (fobColourId) => (
    <FobsSection title="Where it is used" fixed={{ fobColourId }} empty={`No ${noun} has this colour`} />
  ),
})

export const DOOR_TYPES: LookUpKind = {
  noun: 'door type',
  icon: DoorClosed,
  description: 'What each door is, for finding and reporting on them.',
  api: doorTypeApi,
  idKey: 'doorTypeId',
  list: linkOptions({ to: '/configuration/door-type' }),
  create: linkOptions({ to: '/configuration/door-type/create' }),
  linksOf: (doorTypeId) => ({
    view: linkOptions({ to: '/configuration/door-type/$doorTypeId', params: { doorTypeId } }),
    edit: linkOptions({ to: '/configuration/door-type/$doorTypeId/edit', params: { doorTypeId } }),
    remove: linkOptions({ to: '/configuration/door-type/$doorTypeId/delete', params: { doorTypeId } }),
  }),
  usesOf: (doorTypeId) => (
    <DoorsSection title="Where it is used" fixed={{ doorTypeId }} empty="No door is of this type" />
  ),
}

export const LOCK_TYPES: LookUpKind = {
  noun: 'lock type',
  icon: Lock,
  description: 'What holds each door shut, so that an engineer brings the right part.',
  api: lockTypeApi,
  idKey: 'lockTypeId',
  list: linkOptions({ to: '/configuration/lock-type' }),
  create: linkOptions({ to: '/configuration/lock-type/create' }),
  linksOf: (lockTypeId) => ({
    view: linkOptions({ to: '/configuration/lock-type/$lockTypeId', params: { lockTypeId } }),
    edit: linkOptions({ to: '/configuration/lock-type/$lockTypeId/edit', params: { lockTypeId } }),
    remove: linkOptions({ to: '/configuration/lock-type/$lockTypeId/delete', params: { lockTypeId } }),
  }),
  usesOf: (lockTypeId) => (
    <DoorsSection title="Where it is used" fixed={{ lockTypeId }} empty="No door has this type of lock" />
  ),
}

export const SIM_NETWORK_PROVIDERS: LookUpKind = {
  noun: 'SIM network provider',
  icon: Reception4,
  description: 'Who supplies each SIM, and so whom to ring when one stops working.',
  api: simNetworkProviderApi,
  idKey: 'simNetworkProviderId',
  list: linkOptions({ to: '/configuration/sim-network-provider' }),
  create: linkOptions({ to: '/configuration/sim-network-provider/create' }),
  linksOf: (simNetworkProviderId) => ({
    view: linkOptions({
      to: '/configuration/sim-network-provider/$simNetworkProviderId',
      params: { simNetworkProviderId },
    }),
    edit: linkOptions({
      to: '/configuration/sim-network-provider/$simNetworkProviderId/edit',
      params: { simNetworkProviderId },
    }),
    remove: linkOptions({
      to: '/configuration/sim-network-provider/$simNetworkProviderId/delete',
      params: { simNetworkProviderId },
    }),
  }),
  usesOf: (simNetworkProviderId) => (
    <SimsSection
      title="Where it is used"
      fixed={{ simNetworkProviderId }}
      empty="No SIM is from this provider"
    />
  ),
}

export const SIM_TYPES: LookUpKind = {
  noun: 'SIM type',
  icon: SimFill,
  description: 'What kind of service each SIM has.',
  api: simTypeApi,
  idKey: 'simTypeId',
  list: linkOptions({ to: '/configuration/sim-type' }),
  create: linkOptions({ to: '/configuration/sim-type/create' }),
  linksOf: (simTypeId) => ({
    view: linkOptions({ to: '/configuration/sim-type/$simTypeId', params: { simTypeId } }),
    edit: linkOptions({ to: '/configuration/sim-type/$simTypeId/edit', params: { simTypeId } }),
    remove: linkOptions({ to: '/configuration/sim-type/$simTypeId/delete', params: { simTypeId } }),
  }),
  usesOf: (simTypeId) => (
    <SimsSection title="Where it is used" fixed={{ simTypeId }} empty="No SIM is of this type" />
  ),
}
