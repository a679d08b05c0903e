import type { Db } from './work.ts'

/** For a query on the path of every request: it is built and planned once for each connection. */
export function preparedQuery<Prepared>(
  name: string,
  build: (db: Db) => { prepare(name: string): Prepared },
): (db: Db) => Prepared {
  const byConnection = new WeakMap<Db, Prepared>()
  return (db) => {
    const prepared = byConnection.get(db) ?? build(db).prepare(name)
    byConnection.set(db, prepared)
    return prepared
  }
}
