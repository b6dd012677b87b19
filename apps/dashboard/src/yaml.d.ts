/** The build turns the shipped examples into data, so that showing one needs no YAML reader. */
declare module "*.yaml" {
  const content: unknown;
  export default content;
}
