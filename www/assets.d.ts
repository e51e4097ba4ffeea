// What the build makes of imports that are not scripts.

declare module "*.css" {
  const minifiedText: string;
  export default minifiedText;
}

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// gifenc ships no types.
declare module "gifenc" {
  export type Palette = number[][];
  export function quantize(rgba: Uint8Array, mostColours: number, options: { format: "rgb444" }): Palette;
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette?: Palette; delay: number; transparent: boolean; transparentIndex: number; dispose: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
