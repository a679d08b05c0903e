import type { Manifest } from '#platform/platform.ts'

export function createFleetManifest(): Manifest {
  return { name: 'fleet' }
}
