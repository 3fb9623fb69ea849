// What the worker uses of Go's wasm_exec.js, which the build copies from the Go installation.

export {};

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    exit: (status: number) => void;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}
