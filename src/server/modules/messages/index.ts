export { messagesManifest } from './manifest.ts'
export { type MailContent, sendMail } from './send.ts'
