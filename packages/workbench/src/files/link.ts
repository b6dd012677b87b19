export { packLink, unpackLink } from "@kostka/files/link";
