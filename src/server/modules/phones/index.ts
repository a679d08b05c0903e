export {
  acceptLink,
  bindDevice,
  describeLink,
  findPhone,
  HOLDER,
  type Phone,
  releasePhone,
} from './device.ts'
export { issuePhone } from './issue.ts'
export { phonesManifest } from './manifest.ts'
export { revokePhone } from './revoke.ts'
