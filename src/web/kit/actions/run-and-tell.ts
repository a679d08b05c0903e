import { refreshAll } from '../api/queries.ts'
import { notifyFailure, notifySuccess } from './notify.ts'

interface Command<Output> {
  run(this: void): Promise<Output>
  success: string | ((output: Output) => string)
  /** Heads the cause: "The message was not queued". */
  failure: string
}

/** For an action that needs no asking. The page is fetched again either way, as a refusal may mean that it is out of date. */
export function runAndTell<Output>({ run, success, failure }: Command<Output>): void {
  void run()
    .then(
      (output) => notifySuccess(typeof success === 'string' ? success : success(output)),
      (error: unknown) => notifyFailure(failure, error),
    )
    .then(refreshAll)
}
