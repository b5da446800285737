import type { Action } from "../common/protocol.ts";

export interface WriteRecord {
  user: string;
  action: Action;
  documentName: string;
  /** The size of the documents or differences sent, as JSON. */
  bytes: number;
}

const MOST_RECORDS = 50_000;

/** Remembers accepted writes, and rejects the ones that a test has asked to fail. */
export class WriteLog {
  readonly records: WriteRecord[] = [];
  readonly #failures: { match: (write: WriteRecord) => boolean; left: number }[] = [];

  add(record: WriteRecord): void {
    if (this.records.push(record) > MOST_RECORDS) this.records.shift();
  }

  planFailure(match: (write: WriteRecord) => boolean, times: number): void {
    this.#failures.push({ match, left: times });
  }

  throwIfPlanned(record: WriteRecord): void {
    const failure = this.#failures.find(({ match, left }) => left > 0 && match(record));
    if (!failure) return;
    failure.left -= 1;
    throw new Error(`The server failed to ${record.action} a ${record.documentName}, as it was told to.`);
  }
}
