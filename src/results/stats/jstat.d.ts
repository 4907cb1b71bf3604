declare module 'jstat' {
  const jStat: {
    ibeta(x: number, alpha: number, beta: number): number;
    normal: { inv(p: number, mean: number, deviation: number): number };
  };
  export default jStat;
}
