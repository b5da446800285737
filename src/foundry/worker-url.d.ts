/** The build bundles the file as a Worker, and gives its address. */
declare module "*?worker&url" {
  const url: string;
  export default url;
}
