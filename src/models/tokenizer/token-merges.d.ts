/** Made by `scripts/token-merges.ts`. */
declare module "virtual:token-merges" {
  const merges: string;
  export default merges;
}
