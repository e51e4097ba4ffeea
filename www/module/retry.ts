/**
 * Wraps an `import()`, so that calling it again after a failure really tries again. Chromium remembers a module that
 * failed to load, but takes the same address with another fragment for a new one.
 */
export function retrying<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  let [address, tries] = ["", 0];
  const loadAgain = (): Promise<Module> => {
    const fresh = `${address}#${++tries}`;
    return import(fresh);
  };
  return () => {
    loading ??= (address ? loadAgain() : load()).catch((error: Error) => {
      // Only the message tells what the build has named the module's file.
      address ||= /https?:\S+\.js/.exec(error.message)?.[0] ?? "";
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
