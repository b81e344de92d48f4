/** Its group is the YAML between the two rules. */
export const FRONT_MATTER = /^--- *\r?\n([^]*?\n)??(?:---|\.\.\.) *(?=\r?\n|$)/;

/** A key at the margin, and its value with the lines that are indented or listed under it. */
export const YAML_ENTRY = /^([^\s:#-][^:\n]*):(.*(?:\r?\n(?:[ \t]|- ).*)*)/gm;
