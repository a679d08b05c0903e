import { config } from 'zod'

// Zod would try `new Function`, which the content security policy reports as a violation.
config({ jitless: true })
