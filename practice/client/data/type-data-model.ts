import { deepClone, type Data } from "../../common/objects.ts";
import { SchemaField, type DataField } from "./fields.ts";

const schemas = new WeakMap<object, SchemaField>();

/** The base of a package's `system` data. A new instance is made each time its document changes. */
export class TypeDataModel {
  declare readonly _source: Data;
  declare readonly parent: object;

  constructor(source: Data, { parent }: { parent?: object } = {}) {
    if (!parent) throw new Error("The practice table builds a data model only as part of a document.");
    Object.defineProperties(this, { _source: { value: source }, parent: { value: parent } });
    for (const key of Object.keys(new.target.schema.fields))
      Object.assign(this, { [key]: deepClone(source[key]) });
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const keys = Object.keys((this.constructor as typeof TypeDataModel).schema.fields);
    return Object.fromEntries(keys.map((key) => [key, deepClone(Reflect.get(this, key))]));
  }

  toJSON(): Data {
    return this.toObject();
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  /** Both receive the data, the options and the user, and cancel by returning `false`. */
  declare _preCreate: (data: Data, options: Data, user: object) => Promise<unknown>;
  declare _preUpdate: (changes: Data, options: Data, user: object) => Promise<unknown>;

  static {
    this.prototype._preCreate = this.prototype._preUpdate = () => Promise.resolve();
  }
}
