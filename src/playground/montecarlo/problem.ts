export interface Problem {
  kind: "estimateArea" | "integrate";
  expression: string;
  bounds: Record<string, [from: number, to: number]>;
}
