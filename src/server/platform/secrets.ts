import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Config } from './config.ts'

const NONCE_BYTES = 12
const TAG_BYTES = 16

/** 256 random bits, for a link, a cookie or a device. Store only its hash. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url')
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url')
}

/** Encrypts values with a key that is kept outside the database. */
export class Secrets {
  readonly #rootKey: Buffer
  readonly #sealingKey: Buffer

  constructor(rootKey: Buffer) {
    this.#rootKey = rootKey
    this.#sealingKey = this.keyFor('sealing')
  }

  /** A key of its own for each purpose, so that handing one out reveals nothing of the others. */
  keyFor(purpose: string): Buffer {
    return Buffer.from(hkdfSync('sha256', this.#rootKey, '', purpose, 32))
  }

  seal(plainText: string): string {
    const nonce = randomBytes(NONCE_BYTES)
    const cipher = createCipheriv('aes-256-gcm', this.#sealingKey, nonce)
    const body = Buffer.concat([cipher.update(plainText, 'utf8'), cipher.final()])
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64')
  }

  open(sealed: string): string {
    const bytes = Buffer.from(sealed, 'base64')
    const decipher = createDecipheriv('aes-256-gcm', this.#sealingKey, bytes.subarray(0, NONCE_BYTES))
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES))
    const body = bytes.subarray(NONCE_BYTES + TAG_BYTES)
    return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8')
  }
}

/** The key from the settings, or else the one in the data folder, which is made on first use. */
export function loadSecrets({ secretKey, dataFolder }: Config): Secrets {
  if (secretKey) return new Secrets(Buffer.from(secretKey, 'base64'))
  const path = join(dataFolder, 'secret.key')
  if (!existsSync(path)) {
    writeFileSync(path, `${randomBytes(32).toString('base64')}\n`, { mode: 0o600, flag: 'wx', flush: true })
  }
  return new Secrets(Buffer.from(readFileSync(path, 'utf8'), 'base64'))
}
