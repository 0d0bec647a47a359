// What checked scripts may use of camera.js, which is not itself checked.
export function watch(
  submit: (code: string) => void,
  takePhoto: (() => void) | undefined,
  wanted: { what: string; pattern: RegExp },
): Promise<void>;
