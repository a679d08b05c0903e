import type { Direction, DoorRules } from '../access/rules.ts'

interface Presented {
  keycode?: string | null | undefined
  numberPlate?: string | null | undefined
  pin?: string | null | undefined
  direction: Direction
}

/** Why no reader at this door could make such a read, if none could. */
export function presentedProblem(
  { keycode, numberPlate, pin, direction }: Presented,
  door: Pick<DoorRules, 'readsOut'>,
): { property: string; message: string } | undefined {
  if (!keycode && !numberPlate && !pin) {
    return { property: 'keycode', message: 'Give a keycode, a number plate or a PIN' }
  }
  if (keycode && numberPlate) {
    return { property: 'numberPlate', message: 'Give a keycode or a number plate, not both' }
  }
  if (direction === 'out' && !door.readsOut) {
    return { property: 'direction', message: 'This door has no reader on the way out' }
  }
  return undefined
}
