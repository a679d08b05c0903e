import { doorApi } from '#contracts/hardware.ts'
import { inputApi, outputApi, readerApi } from '#contracts/wiring.ts'
import { handlePreview } from '#modules/access/index.ts'
import { readDoor } from '#modules/hardware/index.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { changeDoor, deleteDoorWithWiring } from './door-wiring.ts'
import { wiredExports } from './export-wiring.ts'
import { nodeHandlers } from './node-handlers.ts'
import { listInputs, listOutputs, listReaders, readInput, readOutput, readReader } from './read-wired.ts'
import { scanHandlers } from './scan-udns.ts'
import { wiringSources } from './search-sources.ts'
import { inputs, outputs, readers } from './stores.ts'
import { transfer } from './transfer.ts'
import { validateInputName, validateOutputName } from './validate-names.ts'
import { createReader, deleteReader, updateReader } from './write-readers.ts'
import {
  createInput,
  createOutput,
  deleteInput,
  deleteOutput,
  updateInput,
  updateOutput,
} from './write-terminals.ts'

export const wiringManifest: Manifest = {
  name: 'wiring',
  personalData: impersonal('CONTROLLER_READ', 'node', 'reader', 'input', 'output'),
  transfer,
  handlers: [
    ...nodeHandlers,
    ...scanHandlers,
    ...wiredExports,

    handle(readerApi.list, listReaders),
    handle(readerApi.get, readReader),
    handle(readerApi.create, async (context, input) =>
      readReader(context, await createReader(context, input)),
    ),
    handle(readerApi.update, async (context, input) =>
      readReader(context, await updateReader(context, input)),
    ),
    handle(readerApi.usage, (context, { readerId }) => readers.usage(context, readerId)),
    handle(readerApi.remove, deleteReader),

    handle(inputApi.list, listInputs),
    handle(inputApi.get, readInput),
    handle(inputApi.create, async (context, input) => readInput(context, await createInput(context, input))),
    handle(inputApi.update, async (context, input) => readInput(context, await updateInput(context, input))),
    handle(inputApi.usage, (context, { inputId }) => inputs.usage(context, inputId)),
    handle(inputApi.remove, deleteInput),
    handle(inputApi.validateName, validateInputName),

    handle(outputApi.list, listOutputs),
    handle(outputApi.get, readOutput),
    handle(outputApi.create, async (context, input) =>
      readOutput(context, await createOutput(context, input)),
    ),
    handle(outputApi.update, async (context, input) =>
      readOutput(context, await updateOutput(context, input)),
    ),
    handle(outputApi.usage, (context, { outputId }) => outputs.usage(context, outputId)),
    handle(outputApi.remove, deleteOutput),
    handle(outputApi.validateName, validateOutputName),

    handle(doorApi.update, async (context, input) => readDoor(context, await changeDoor(context, input))),
    handle(doorApi.remove, deleteDoorWithWiring),
    handlePreview(doorApi.update, changeDoor),
    handlePreview(doorApi.remove, deleteDoorWithWiring),
  ],
  searchSources: wiringSources,
}
