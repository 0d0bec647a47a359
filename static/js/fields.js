// A form's fields, each known by what it stands for and never by its place in the page.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {HTMLInputElement | HTMLOptionElement} Choice */

/** @param {Choice} choice */
const isChosen = (choice) => ("checked" in choice ? choice.checked : choice.selected);
/** @param {Choice} choice */
const isDefault = (choice) => choice.hasAttribute("checked" in choice ? "checked" : "selected");

/** @param {Control | Choice} element */
function wordsOn(element) {
  const label = element instanceof HTMLOptionElement ? element : element.closest("label");
  const caption = label?.matches(".field") ? label.firstElementChild : label;
  const words = element.getAttribute("aria-label") ?? caption?.textContent ?? "";
  return words.replace(/[●○\s]+/g, " ").trim();
}

/** A text box, a tick box, a list, or a group of radios. Its value is null if nothing is chosen. */
export class Field {
  /** @param {Control} control */
  constructor(control) {
    this.control = control;
    /** @type {Choice[]} */
    this.choices = control instanceof HTMLSelectElement ? [...control.options] : [];
  }

  get isText() {
    return this.control.matches("textarea, input") && !this.choices.length;
  }

  get value() {
    return this.isText ? this.control.value : (this.choices.find(isChosen)?.value ?? null);
  }

  set value(value) {
    // Only if it differs, or the caret would jump.
    if (value === this.value) return;
    if (!this.control.matches("[type=radio], [type=checkbox]")) this.control.value = value ?? "";
    for (const each of this.choices) if ("checked" in each) each.checked = each.value === value;
  }

  /** What the server last gave it. */
  get given() {
    if ("defaultValue" in this.control && this.isText) return this.control.defaultValue;
    const first = this.control.matches("select") ? this.choices[0] : undefined;
    return (this.choices.find(isDefault) ?? first)?.value ?? null;
  }

  /** The label of what is chosen, or else of the field. */
  get words() {
    return wordsOn(this.choices.find(isChosen) ?? this.control);
  }

  /** The same for what the server last gave it. */
  get givenWords() {
    return wordsOn(this.choices.find(isDefault) ?? this.control);
  }

  /** @param {string | null} value */
  offers(value) {
    return this.isText || value === null || this.choices.some((each) => each.value === value);
  }
}

/**
 * The fields of a `data-row` stay with that row, however the rows are numbered.
 * @param {Element} form
 */
export function fieldsOf(form, selector = ":not([type=hidden], [type=file])") {
  /** @type {Map<string, Field>} */
  const fields = new Map();
  /** @type {NodeListOf<Control>} */
  const controls = form.querySelectorAll(`:is(input, select, textarea)[name]${selector}`);
  for (const control of controls) {
    const row = control.closest("[data-row]");
    const first = row?.querySelector(`[name="${CSS.escape(control.name)}"]`);
    const place = first && [...(row?.querySelectorAll("[name]") ?? [])].indexOf(first);
    let key = row ? `${row.getAttribute("data-row")}/${place}` : control.name;
    if (control.type === "checkbox") key += `=${control.value}`;
    while (control.type !== "radio" && fields.has(key)) key += "'";
    const field = fields.get(key) ?? new Field(control);
    if (control.matches("[type=radio], [type=checkbox]")) {
      field.choices.push(/** @type {HTMLInputElement} */ (control));
    }
    fields.set(key, field);
  }
  return fields;
}

/**
 * A morph adds, moves or removes an element that has an id, and never makes it into another.
 * @param {Element} panel
 */
export function identify(panel) {
  for (const form of panel.querySelectorAll("form[id]")) {
    /** @type {(element: Element, ...parts: string[]) => void} */
    const name = (element, ...parts) => {
      element.id ||= [form.getAttribute("id"), ...parts].join(":").replace(/\s/g, "+");
    };
    for (const [key, field] of fieldsOf(form, "")) {
      for (const choice of field.choices) name(choice, key, choice.value);
      name(field.control, key);
    }
    for (const each of form.querySelectorAll("button")) {
      if (each.name) name(each, "tap", each.name, each.value);
    }
  }
}
