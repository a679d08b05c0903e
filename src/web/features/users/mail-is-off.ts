export const MAIL_IS_OFF =
  "This installation cannot send e-mail, so an invitation only waits in an outbox that the provider's staff can read."
