/** The bundled worker.ts as a string. scripts/bundle.ts writes this module. */
export const script: string;
