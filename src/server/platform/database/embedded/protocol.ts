export interface WorkerSettings {
  folder: string
  /** One shared integer, which the worker raises each time it syncs a file to disk. */
  syncCount: Int32Array
}

/** Bytes of the PostgreSQL wire protocol, or the request to shut down. */
export type ToWorker = Uint8Array | 'close'
export type FromWorker = Uint8Array | 'ready' | { fatal: string }
