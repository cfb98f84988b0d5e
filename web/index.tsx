export const inject: string[] = [];
export function apply(): void {}
