export type { MailContent } from './content.ts'
export { messagesManifest } from './manifest.ts'
export { sendMail, sendSms } from './send.ts'
export { tendOutbox } from './tend.ts'
