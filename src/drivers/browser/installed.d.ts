export function onPath(program: string): string | undefined;

/** The Chromium browsers on this machine, the most suitable first. */
export function installedBrowsers(): string[];
