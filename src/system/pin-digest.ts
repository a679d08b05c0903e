import { createHmac } from 'node:crypto'

/** How a PIN is compared, on the server and at the door. Each client has a key of its own. */
export function digestPin(clientPinKey: Uint8Array, pin: string): string {
  return createHmac('sha256', clientPinKey).update(pin).digest('base64url').slice(0, 22)
}
