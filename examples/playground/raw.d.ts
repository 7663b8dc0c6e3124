/** The site's bundler gives the text of a file imported in this way. */
declare module '*?raw' {
  const text: string;
  export default text;
}
