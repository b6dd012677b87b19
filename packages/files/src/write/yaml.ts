import { Document, isCollection, isScalar, visit } from "yaml";

/** Writes a document with each innermost list or map on one line, as people write them. */
export function writeYaml(content: object, comment?: string): string {
  const document = new Document(content, { aliasDuplicateObjects: false });
  if (comment) document.commentBefore = ` ${comment}`;
  visit(document, {
    Scalar(_, node) {
      // Bare, the one would be read as a merge, and an unusual space as a plain one.
      if (node.value === "<<" || /[^\S \n]/.test(String(node.value))) node.type = "QUOTE_DOUBLE";
    },
    Collection(_, node, ancestors) {
      const values = node.items.map((item) =>
        typeof item === "object" && item !== null && "key" in item ? (item as { value?: unknown }).value : item,
      );
      node.flow = ancestors.some(isCollection) && values.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0 });
}
