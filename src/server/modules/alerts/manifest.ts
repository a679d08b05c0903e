import { alertLogApi } from '#contracts/alert-log.ts'
import { alertPersonApi as personApi } from '#contracts/alert-people.ts'
import { alertTriggerApi as triggerApi } from '#contracts/alert-triggers.ts'
import { startConsumer } from '#modules/events/index.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { vapidKeysOf } from '#platform/push/web-push.ts'
import { forgetNotices } from './after-restore.ts'
import { addBrowser, removeBrowser } from './browsers.ts'
import { createDefaultTriggers } from './defaults.ts'
import { exportHandlers } from './exports.ts'
import { matcher, tellInstallers } from './match.ts'
import { personalData } from './personal-data.ts'
import { listDeliveries, listFirings } from './read-log.ts'
import { alertPersonSource, listPeople, readPerson } from './read-people.ts'
import { listTriggers, readTrigger } from './read-triggers.ts'
import { purgeAlerts, startRunner } from './runner.ts'
import { sendTest } from './send-test.ts'
import { transfer } from './transfer.ts'
import { createPerson, deletePerson, updatePerson, usageOfPerson } from './write-people.ts'
import { createTrigger, lockTrigger, triggers, updateTrigger } from './write-triggers.ts'

const triggerHandlers = [
  handle(triggerApi.list, listTriggers),
  handle(triggerApi.get, readTrigger),
  handle(triggerApi.create, async (context, input) =>
    readTrigger(context, await createTrigger(context, input)),
  ),
  handle(triggerApi.update, async (context, input) =>
    readTrigger(context, await updateTrigger(context, input)),
  ),
  handle(triggerApi.usage, (context, { alertTriggerId }) => triggers.usage(context, alertTriggerId)),
  handle(triggerApi.remove, async (context, { alertTriggerId }) =>
    triggers.remove(context, await lockTrigger(context, alertTriggerId)),
  ),
]

const personHandlers = [
  handle(personApi.list, listPeople),
  handle(personApi.get, readPerson),
  handle(personApi.create, async (context, input) => readPerson(context, await createPerson(context, input))),
  handle(personApi.update, async (context, input) => readPerson(context, await updatePerson(context, input))),
  handle(personApi.usage, usageOfPerson),
  handle(personApi.remove, deletePerson),
  handle(personApi.test, sendTest),
  handleWaiting(personApi.pushKey, async ({ platform }) => ({
    publicKey: vapidKeysOf(platform.secrets).publicKey,
  })),
  handleWaiting(personApi.addBrowser, addBrowser),
  handle(personApi.removeBrowser, removeBrowser),
]

export const alertsManifest: Manifest = {
  name: 'alerts',
  personalData,
  afterRestore: forgetNotices,
  transfer,
  handlers: [
    ...triggerHandlers,
    ...personHandlers,
    handle(alertLogApi.firings, listFirings),
    handleWaiting(alertLogApi.deliveries, listDeliveries),
    ...exportHandlers,
  ],
  jobs: [tellInstallers, purgeAlerts],
  searchSources: [alertPersonSource],
  defaults: createDefaultTriggers,
  async start(platform) {
    const stopRunner = startRunner(platform)
    const stopMatcher = await startConsumer(platform, matcher)
    return async () => {
      await stopMatcher()
      await stopRunner()
    }
  },
}
