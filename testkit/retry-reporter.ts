import type { Reporter, TestModule } from "vitest/node";

/** Ends a run by naming each test that needed another try, with what went wrong the first time. */
export default class RetryReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    for (const test of modules.flatMap(({ children }) => [...children.allTests()])) {
      if (!test.diagnostic()?.retryCount) continue;
      const { state, errors } = test.result();
      const cause = errors?.[0]?.message.split("\n")[0];
      console.log(`RETRIED, and ${state}: ${test.module.relativeModuleId} > ${test.fullName}\n  ${cause}`);
    }
  }
}
