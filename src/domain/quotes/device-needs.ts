import { CAPACITIES } from '../hardware/capacities.ts'
import { DEVICE_TYPES, type DeviceType } from '../hardware/device-types.ts'
import { amountOf } from '../words.ts'
import { cheapestCover, type Pack } from './cheapest-cover.ts'
import { type Choices, type Need, type Offer, type Survey, type SurveyedController, sum } from './quote.ts'

const DOORS_PER_LOCK_CONTROLLER = CAPACITIES['lock-controller'].doors
const lockControllersFor = (doors: number): number => Math.ceil(doors / DOORS_PER_LOCK_CONTROLLER)

/** Doors that are near enough to share a controller. */
interface Place {
  name: string
  /** Those with no real controller. */
  doors: number
  readers: number
  fitted: SurveyedController[]
}

function cheapestOf(offers: readonly Offer[], type: DeviceType): Offer | undefined {
  return offers.filter((it) => it.deviceType === type).toSorted((a, b) => a.price - b.price)[0]
}

function needOf(offers: readonly Offer[], type: DeviceType, quantity: number, reason: string): Need[] {
  if (quantity <= 0) return []
  const offer = cheapestOf(offers, type)
  return [
    offer ? { offer, quantity, reason } : { lacking: amountOf(quantity, DEVICE_TYPES[type].label), reason },
  ]
}

function placesOf({ areas, controllers, doors }: Survey, choices: Choices): Place[] {
  const areasById = new Map(areas.map((it) => [it.areaId, it]))
  const places = new Map<string | undefined, Place>()
  function placeOf(areaId: string): Place {
    const top = choices.cabling === 'site' ? areas[0] : areasById.get(areasById.get(areaId)?.blockId ?? '')
    const place = places.get(top?.areaId) ?? { name: top?.name ?? '', doors: 0, readers: 0, fitted: [] }
    places.set(top?.areaId, place)
    return place
  }

  const fitted = controllers.filter((it) => it.isFitted)
  for (const controller of fitted) placeOf(controller.areaId).fitted.push(controller)
  for (const door of doors.filter((it) => !choices.leftOutDoorIds.includes(it.doorId))) {
    const place = placeOf(door.areaId)
    if (!fitted.some((it) => it.controllerId === door.controllerId)) place.doors++
    place.readers += door.missingReaders
  }
  for (const { areaId, count, readsOut } of choices.newDoors) {
    placeOf(areaId).doors += count
    placeOf(areaId).readers += readsOut ? 2 * count : count
  }
  return [...places.values()]
}

type Rig = Pack & { offer: Offer; lockControllers: number }

/** Every way to buy control of some doors. A System Controller is one way for each number of lock controllers. */
function rigsOf(offers: readonly Offer[]): Rig[] {
  const rigs = (['dc1', 'dc2', 'dc10'] as const).flatMap((type) => {
    const offer = cheapestOf(offers, type)
    return offer ? { offer, size: CAPACITIES[type].doors, cost: offer.price, lockControllers: 0 } : []
  })
  const [offer, lock] = [cheapestOf(offers, 'system-controller'), cheapestOf(offers, 'lock-controller')]
  if (!offer || !lock) return rigs
  for (let count = 1; count <= lockControllersFor(CAPACITIES['system-controller'].doors); count++) {
    const cost = offer.price + count * lock.price
    rigs.push({ offer, size: count * DOORS_PER_LOCK_CONTROLLER, cost, lockControllers: count })
  }
  return rigs
}

/** Spare ways on the provider's controllers come first, and then the cheapest controllers that take the rest. */
function controlNeeds(survey: Survey, { name, doors, fitted }: Place, offers: readonly Offer[]): Need[] {
  const needs: Need[] = []
  let left = doors
  for (const { controllerId, model, lockControllerCount, name: controller } of fitted) {
    const used = survey.doors.filter((it) => it.controllerId === controllerId).length
    const taken = model ? Math.min(left, CAPACITIES[model].doors - used) : 0
    left -= taken
    if (taken === 0 || model !== 'system-controller') continue
    const more = lockControllersFor(used + taken) - lockControllerCount
    needs.push(
      ...needOf(
        offers,
        'lock-controller',
        more,
        `${amountOf(taken, 'more door')} on ${controller}, in ${name}`,
      ),
    )
  }
  if (left === 0) return needs

  const spare = left < doors ? `, once the controllers there have taken ${doors - left}` : ''
  const reason = `${amountOf(left, 'door')} with no controller in ${name}${spare}`
  const rigs = cheapestCover(left, rigsOf(offers))
  if (rigs.size === 0) return [...needs, { lacking: `Controllers for ${amountOf(left, 'door')}`, reason }]
  const lockControllers = sum([...rigs].map(([rig, quantity]) => quantity * rig.lockControllers))
  const bought = new Map<Offer, number>()
  for (const [{ offer }, quantity] of rigs) bought.set(offer, (bought.get(offer) ?? 0) + quantity)
  return [
    ...needs,
    ...[...bought].map(([offer, quantity]) => ({
      offer,
      quantity,
      reason: bought.size > 1 ? `some of the ${reason}` : reason,
    })),
    ...needOf(
      offers,
      'lock-controller',
      lockControllers,
      `the System Controller's doors in ${name}, at two doors each`,
    ),
  ]
}

export function deviceNeeds(survey: Survey, choices: Choices, offers: readonly Offer[]): Need[] {
  const places = placesOf(survey, choices)
  const needsLink = !survey.hasCommDevice && places.some((it) => it.doors > 0)
  return [
    ...places.flatMap((place) => controlNeeds(survey, place, offers)),
    ...needOf(offers, 'communicator', needsLink ? 1 : 0, 'the site, which has no comm device'),
    ...places.flatMap(({ name, readers }) =>
      needOf(
        offers,
        'reader',
        readers,
        `${amountOf(readers, 'entrance or exit', 'entrances or exits')} with no reader in ${name}`,
      ),
    ),
  ]
}
