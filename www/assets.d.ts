// What the build makes of imports that are not scripts.

declare module "*.css" {
  const minifiedText: string;
  export default minifiedText;
}

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
