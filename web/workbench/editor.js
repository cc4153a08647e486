// CodeMirror and the exercises' text. This is a piece, so only an exercise ever loads it.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

export { default as exercises } from "q-lab:exercises";

/**
 * @typedef {object} Owner
 * @property {(code: string) => void} edited
 * @property {(name: string) => void} entered The learner has put the cursor in this function.
 * @property {(length: number) => boolean} allows Whether the code may grow to this length.
 * @property {() => void} focused
 * @property {() => void} run
 */

const INDENT = "    ";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--q-agent)" },
  { tag: [tags.string, tags.special(tags.string)], color: "var(--q-route)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--q-warning-ink)" },
  { tag: tags.comment, color: "var(--q-muted)" },
  {
    tag: tags.function(tags.definition(tags.variableName)),
    color: "var(--q-accent)",
    fontWeight: 600,
  },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--code)" },
  ".cm-content": { caretColor: "var(--q-ink)" },
  ".cm-gutters": { border: "none", background: "var(--q-surface)", color: "var(--q-muted)" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": {
    background: "color-mix(in srgb, var(--q-accent) 7%, transparent)",
  },
  "&.cm-editor .cm-line.blamed": {
    background: "var(--q-warning)",
    boxShadow: "inset 3px 0 var(--q-negative)",
  },
});

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const blame = StateEffect.define();
const fromOutside = Annotation.define();

const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(blame));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "blamed" }).range(newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Python would refuse these among the spaces that the editor types, and nobody can see them. */
const tidyPaste = EditorView.clipboardInputFilter.of((text) =>
  text
    .replace(/^\uFEFF/, "")
    .replace(/^[\t \u00A0]+/gm, (start) =>
      start.replaceAll("\t", INDENT).replaceAll("\u00A0", " "),
    ),
);

export class Editor {
  #owner;
  #view;
  /** @type {EditorState | undefined} Theirs, with its history, while other code is on show. */
  #setAside;
  /** @type {number | undefined} */ #blamed;
  #code;

  /**
   * @param {string} code
   * @param {ShadowRoot} root
   * @param {Owner} owner
   */
  constructor(code, root, owner) {
    this.#owner = owner;
    this.#code = code;
    this.#view = new EditorView({ root, state: this.#state(code, false) });
    this.dom = this.#view.dom;
  }

  /**
   * @param {string} code
   * @param {boolean} offered If so it can be read but not changed.
   * @param {number} [blamed] A line to mark.
   * @returns {boolean} Whether that is other code than before.
   */
  show(code, offered, blamed) {
    const view = this.#view;
    const other = code !== this.#code || offered !== Boolean(this.#setAside);
    if (other && offered) {
      this.#setAside ??= view.state;
      view.setState(this.#state(code, true));
    } else if (other) {
      if (this.#setAside) view.setState(this.#setAside);
      this.#setAside = undefined;
      if (view.state.doc.toString() !== code) {
        const changes = { from: 0, to: view.state.doc.length, insert: code };
        view.dispatch({ changes, annotations: fromOutside.of(true) });
      }
    }
    if (other || blamed !== this.#blamed) view.dispatch({ effects: blame.of(blamed) });
    [this.#code, this.#blamed] = [code, blamed];
    return other;
  }

  /** @param {string} name Brings this function to the top, with the cursor in it. */
  reveal(name) {
    const start = this.#code.search(new RegExp(`^def ${name}\\b`, "m"));
    if (start < 0) return;
    const [whole] = /^.*(\n+[ \t].*)*/.exec(this.#code.slice(start)) ?? [""];
    const head = start + whole.length;
    // Typing then replaces the starter's placeholder.
    const anchor = head - (/pass {2}# your code goes here$/.exec(whole)?.[0].length ?? 0);
    const effects = EditorView.scrollIntoView(start, { y: "start", yMargin: 8 });
    this.#view.dispatch({ selection: { anchor, head }, effects });
  }

  /** @param {number} number */
  goToLine(number) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(number, doc.lines)).to;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /**
   * @param {string} doc
   * @param {boolean} offered
   */
  #state(doc, offered) {
    const owner = this.#owner;
    const run = () => {
      owner.run();
      return true;
    };
    const label = offered
      ? "The offered code, read-only"
      : "Your code. Escape, then Tab, leaves it";
    return EditorState.create({
      doc,
      extensions: [
        ...[pythonLanguage, syntaxHighlighting(colours), theme, lineNumbers(), bracketMatching()],
        ...[highlightActiveLine(), highlightSpecialChars(), blamedLine],
        ...[history(), indentUnit.of(INDENT), indentOnInput(), tidyPaste],
        keymap.of([
          { key: "Mod-Enter", run },
          ...(offered ? [] : [{ key: "Tab", run: indentMore, shift: indentLess }]),
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorState.readOnly.of(offered),
        EditorState.changeFilter.of(({ newDoc }) => owner.allows(newDoc.length)),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of((update) => this.#follow(update)),
        // The page's own scroll stays where it is when a function is brought to the top.
        EditorView.scrollHandler.of((view, { head }, { y, yMargin }) => {
          if (y === "start") view.scrollDOM.scrollTo(0, view.lineBlockAt(head).top - yMargin);
          return y === "start";
        }),
      ],
    });
  }

  /** @param {import("@codemirror/view").ViewUpdate} update */
  #follow({ transactions, docChanged, focusChanged, state, view }) {
    if (focusChanged && view.hasFocus) this.#owner.focused();
    if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) {
      this.#code = state.doc.toString();
      this.#owner.edited(this.#code);
    }
    if (transactions.some((each) => each.isUserEvent("select") || each.isUserEvent("input.type"))) {
      const above = this.#code.slice(0, state.doc.lineAt(state.selection.main.head).to);
      const name = [...above.matchAll(/^def (\w+)/gm)].at(-1)?.[1];
      if (name) this.#owner.entered(name);
    }
  }
}
