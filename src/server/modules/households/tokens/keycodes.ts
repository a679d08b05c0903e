import type { blockApi } from '#contracts/blocks.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Problem } from '#contracts/core/problems.ts'
import { hexOf, isEightHexDigits, tidyHex } from '#domain/identifiers/keycode.ts'
import type { StockFob } from '#modules/stockroom/index.ts'

export type TokenRequest = ParsedInputOf<typeof blockApi.createTokens>

export const NOT_A_KEYCODE = 'Keycode is not 8 digit hex number'
const HIGHEST_KEYCODE = 0xff_ff_ff_ff

interface Supply {
  keycodes: string[]
  problem?: Problem | undefined
}

export const FIELD_OF_SOURCE = { range: 'firstKeycode', list: 'keycodes', stock: 'source' } as const

/** The keycodes to hand out, in order, as far as the source has them. */
export function keycodesFrom(request: TokenRequest, needed: number, stock: readonly StockFob[]): Supply {
  const short = (keycodes: string[], message: string | false): Supply => ({
    keycodes,
    problem: message ? { property: FIELD_OF_SOURCE[request.source], message } : undefined,
  })
  const wanted = needed === 1 ? '1 is needed' : `${needed} are needed`

  switch (request.source) {
    case 'stock':
      return short(
        stock.slice(0, needed).map((it) => it.keycode),
        stock.length < needed && `Too few unused fobs: ${wanted}, and the stock has ${stock.length}`,
      )
    case 'list': {
      const keycodes = (request.keycodes ?? []).map(tidyHex)
      const verdict = keycodes.length < needed ? 'Too few' : 'Too many'
      return short(
        keycodes,
        keycodes.length !== needed && `${verdict} keycodes: ${wanted}, and the list has ${keycodes.length}`,
      )
    }
    case 'range': {
      const first = tidyHex(request.firstKeycode ?? '')
      if (!isEightHexDigits(first)) return short([], first ? NOT_A_KEYCODE : 'First keycode is required')
      const from = Number.parseInt(first, 16)
      if (from + needed - 1 > HIGHEST_KEYCODE) return short([], 'The range would run past FFFFFFFF')
      return { keycodes: Array.from({ length: needed }, (_, index) => hexOf(from + index)) }
    }
  }
}
