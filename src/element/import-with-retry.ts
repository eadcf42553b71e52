/**
 * Some browsers remember that a module failed to load, and never fetch that address again. They name the address in
 * their error, which is the only way to learn it once a bundler has renamed the file. So a later try adds a query to it.
 */
const FAILED_ADDRESS = /dynamically imported module: (https?:\/\/\S+)$/;

/** Returns a function that loads the module once, or tries again if the last try failed. */
export function importWithRetry<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | null = null;
  let failedAddress: string | undefined;
  let tries = 0;
  const attempt = (): Promise<Module> => {
    if (!failedAddress) return load();
    const address = new URL(failedAddress);
    address.searchParams.set('try', String(++tries));
    return import(/* @vite-ignore */ /* webpackIgnore: true */ address.href);
  };
  return () => {
    loading ??= attempt().catch((error: unknown) => {
      loading = null;
      failedAddress ??= FAILED_ADDRESS.exec(String(error))?.[1];
      throw error;
    });
    return loading;
  };
}
