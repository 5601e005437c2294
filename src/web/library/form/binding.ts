import type { z } from "zod";
import { isRecord } from "../../../base/json.js";
import type { JsonSchema } from "../../../scenario/json-schema.js";

export type Entry = Record<string, unknown>;
export type Issue = Pick<z.core.$ZodIssue, "path" | "message">;

/** One place in a draft: what it may hold, what it holds, what is wrong there, and how to change it. */
export class Binding {
  constructor(
    readonly schema: JsonSchema,
    readonly value: unknown,
    /** Their paths start here. */
    readonly issues: readonly Issue[],
    readonly set: (value: unknown) => void,
    readonly name: string = "",
    readonly isRequired: boolean = true,
  ) {}

  get keys(): string[] {
    return Object.keys(this.schema.properties ?? {});
  }

  get isFlag(): boolean {
    return this.schema.type === "boolean";
  }

  get isSet(): boolean {
    const { value } = this;
    return Boolean(value) && (typeof value !== "object" || Object.values(value ?? {}).some(Boolean));
  }

  get entry(): Entry {
    return isRecord(this.value) ? this.value : {};
  }

  get list(): unknown[] {
    return Array.isArray(this.value) ? this.value : [];
  }

  /** What is wrong with the value itself, leaving out its parts. It reads on from the value's name. */
  get complaint(): string | undefined {
    return this.issues.find(({ path }) => path.length === 0)?.message;
  }

  key(name: string): Binding {
    const { properties = {}, required = [] } = this.schema;
    const set = (value: unknown): void => {
      const entry = { ...this.entry, [name]: value };
      if (value === undefined) delete entry[name];
      this.set(Object.keys(entry).length === 0 && !this.isRequired ? undefined : entry);
    };
    return new Binding(
      properties[name] ?? {},
      this.entry[name],
      this.#under(name),
      set,
      name,
      required.includes(name),
    );
  }

  /** In a map whose keys are the user's own. */
  member(name: string): Binding {
    const { value, issues, set } = this.key(name);
    return new Binding(this.schema.additionalProperties as JsonSchema, value, issues, set, name);
  }

  item(index: number): Binding {
    const set = (value: unknown): void => this.set(this.list.with(index, value));
    return new Binding(this.schema.items ?? {}, this.list[index], this.#under(index), set);
  }

  #under(part: string | number): Issue[] {
    return this.issues.flatMap(({ path: [first, ...path], message }) =>
      first === part ? { path, message } : [],
    );
  }
}
