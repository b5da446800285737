// Works out which keys an expression can give. Types say most of it, and the syntax says the rest.
import ts from "typescript";

/** In a pattern, these stand for any one word and any whole number. */
export const ANY_WORD = "*";
export const ANY_NUMBER = "#";

export function nodesOf(root: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(root);
  ts.forEachChild(root, (child) => void nodesOf(child, found));
  return found;
}

export function joined(parts: string[][]): string[] {
  return parts.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)), [""]);
}

export function isExact(pattern: string): boolean {
  return !pattern.includes(ANY_WORD) && !pattern.includes(ANY_NUMBER);
}

function patternsOfType(type: ts.Type): string[] {
  if (type.isUnion()) return type.types.flatMap(patternsOfType);
  if (type.isStringLiteral() || type.isNumberLiteral()) return [String(type.value)];
  if (type.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined | ts.TypeFlags.Never)) return [];
  return [type.flags & ts.TypeFlags.Number ? ANY_NUMBER : ANY_WORD];
}

function isEitherOr(node: ts.Node): node is ts.BinaryExpression {
  const { BarBarToken, QuestionQuestionToken } = ts.SyntaxKind;
  return (
    ts.isBinaryExpression(node) && [BarBarToken, QuestionQuestionToken].includes(node.operatorToken.kind)
  );
}

export class KeyPatterns {
  /** The expressions that turned out to be a part of some other one. */
  readonly parts = new Set<ts.Node>();
  readonly #checker: ts.TypeChecker;
  readonly #mentions = new Map<string, ts.Identifier[]>();

  constructor(checker: ts.TypeChecker, nodes: ts.Node[]) {
    this.#checker = checker;
    for (const node of nodes.filter(ts.isIdentifier)) {
      if (!this.#mentions.has(node.text)) this.#mentions.set(node.text, []);
      this.#mentions.get(node.text)?.push(node);
    }
  }

  of(node: ts.Node, path: ts.Node[] = []): string[] {
    if (path.includes(node)) return [];
    if (path.length > 0) this.parts.add(node);
    const inner = (part: ts.Node): string[] => this.of(part, [...path, node]);

    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isParenthesizedExpression(node)) return inner(node.expression);
    if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(inner);
    if (isEitherOr(node)) return [...inner(node.left).filter(Boolean), ...inner(node.right)];
    if (ts.isTemplateExpression(node)) {
      const spans = node.templateSpans.flatMap((span) => [inner(span.expression), [span.literal.text]]);
      return joined([[node.head.text], ...spans]);
    }

    const type = this.#checker.getTypeAtLocation(node);
    const allowed = [...new Set(patternsOfType(this.#checker.getBaseConstraintOfType(type) ?? type))];
    const isListed = allowed.every(isExact);
    const given = [...new Set(this.#originsOf(node, isListed).flatMap(inner))];
    if (given.length === 0) return allowed;
    if (!isListed) return given;
    return given.every(isExact) ? allowed.filter((each) => given.includes(each)) : allowed;
  }

  /** What a constant was set to, or what a parameter is passed. Nothing if that cannot be told. */
  #originsOf(node: ts.Node, hasListedType: boolean): ts.Node[] {
    const declaration = ts.isIdentifier(node) && this.#checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (!declaration) return [];
    if (ts.isVariableDeclaration(declaration)) {
      const isConstant = ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const;
      return isConstant && declaration.initializer ? [declaration.initializer] : [];
    }
    if (!ts.isParameter(declaration)) return [];

    const { parent: owner } = declaration;
    const named = ts.isArrowFunction(owner) ? owner.parent : owner;
    if (!(ts.isFunctionDeclaration(named) || ts.isVariableDeclaration(named)) || !named.name) return [];
    const isExported = ts.getCombinedModifierFlags(named) & ts.ModifierFlags.Export;
    const mentions = (this.#mentions.get(named.name.getText()) ?? []).filter(
      (each) =>
        each !== named.name &&
        !ts.isImportSpecifier(each.parent) &&
        (isExported || each.getSourceFile() === named.getSourceFile()),
    );
    const calls = mentions.flatMap((each) =>
      ts.isCallExpression(each.parent) && each.parent.expression === each ? each.parent : [],
    );
    // A function that is handed on has callers that cannot be seen, so its type knows better.
    if (hasListedType && calls.length < mentions.length) return [];
    const place = owner.parameters.indexOf(declaration);
    return calls.flatMap((call) => call.arguments[place] ?? declaration.initializer ?? []);
  }
}
