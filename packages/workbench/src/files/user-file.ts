export { MOST_BYTES, MOST_GENERATED_BYTES, type Open, tooLarge, type UserFile } from "@kostka/files/file";
