declare module 'jstat' {
  const jStat: {
    ibeta(x: number, alpha: number, beta: number): number;
    normal: Record<'inv' | 'cdf', (x: number, mean: number, deviation: number) => number>;
  };
  export default jStat;
}
