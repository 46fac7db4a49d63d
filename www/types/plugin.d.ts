// The type of "stackwell/remark", "stackwell/markdown-it" and "stackwell/hexo". Naming their hosts' types would need all three installed.

/** Turns `stackwell` and `fumen` fences into figures. */
export default function stackwell(host?: unknown): any;
