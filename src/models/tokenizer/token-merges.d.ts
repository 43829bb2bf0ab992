/** Made by `scripts/token-merges.ts`. */
declare module "virtual:token-merges" {
  const merges: import("./number-text.ts").NumberText;
  export default merges;
}
