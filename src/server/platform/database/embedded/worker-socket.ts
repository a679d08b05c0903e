import { Duplex } from 'node:stream'
import type { Worker } from 'node:worker_threads'
import type { FromWorker } from './protocol.ts'

const TERMINATE = 'X'.charCodeAt(0)

/** Looks like a socket to `pg`, and carries its bytes to and from the database's thread. */
export class WorkerSocket extends Duplex {
  readonly #worker: Worker

  constructor(worker: Worker) {
    super()
    this.#worker = worker
    const receive = (message: FromWorker): void => {
      if (message instanceof Uint8Array)
        this.push(Buffer.from(message.buffer, message.byteOffset, message.length))
    }
    worker.on('message', receive)
    this.once('close', () => worker.off('message', receive))
  }

  connect(): void {
    queueMicrotask(() => this.emit('connect'))
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  /** `pg` corks the parts of a query, so they cross to the other thread as one message. */
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    // A Buffer may be a slice of a shared pool, all of which would be copied with it.
    const bytes = new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk)))
    // The engine is shut down by its own message, after the pool has ended.
    if (bytes[0] !== TERMINATE) this.#worker.postMessage(bytes, [bytes.buffer])
    done()
  }

  override _final(done: () => void): void {
    done()
    this.destroy()
  }
}
