/** Lets a long export be cancelled, and report its progress. */
export interface Job {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}
