export { isOwnOutput } from "@kostka/files/signature";
