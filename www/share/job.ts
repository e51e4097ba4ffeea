/** What a long export is told, and tells. */
export interface Job {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}
