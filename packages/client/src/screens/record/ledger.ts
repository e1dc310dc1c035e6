import type { BoutPage, RecordedBout, RecordSummary } from "@hedgerow/shared/replay";
import { signal } from "@preact/signals";
import { deleteBout, deleteRecord, fetchBouts, fetchSummary } from "./api.ts";
import { RECORD_TEXT } from "./text.ts";

/** The pages of a record that have been fetched. Each method tells whether it succeeded, and only one runs at a time. */
export class Ledger {
  readonly record = signal<(RecordSummary & BoutPage) | null>(null);
  readonly problem = signal("");
  readonly busy = signal(false);

  load(): Promise<boolean> {
    return this.attempt(RECORD_TEXT.unreachable, async () => {
      const [summary, page] = await Promise.all([fetchSummary(), fetchBouts()]);
      this.record.value = { ...summary, ...page };
    });
  }

  older(): Promise<boolean> {
    return this.attempt(RECORD_TEXT.unreachable, async () => {
      const record = this.record.peek();
      if (!record?.next) return;
      const { bouts, next } = await fetchBouts(record.next);
      this.record.value = { ...record, bouts: [...record.bouts, ...bouts], next };
    });
  }

  delete(bout: RecordedBout | "all"): Promise<boolean> {
    return this.attempt(RECORD_TEXT.notDeleted, async () => {
      await (bout === "all" ? deleteRecord() : deleteBout(bout.id));
      const summary = await fetchSummary();
      const shown = bout === "all" ? null : this.record.peek();
      const bouts = shown?.bouts.filter((one) => one !== bout) ?? [];
      this.record.value = { ...summary, bouts, next: shown?.next ?? null };
    });
  }

  private async attempt(problem: string, work: () => Promise<void>): Promise<boolean> {
    if (this.busy.peek()) return false;
    this.busy.value = true;
    this.problem.value = "";
    try {
      await work();
      return true;
    } catch {
      this.problem.value = problem;
      return false;
    } finally {
      this.busy.value = false;
    }
  }
}
