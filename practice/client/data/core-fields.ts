import { ID_PATTERN, OWNERSHIP } from "../../common/documents.ts";
import { isData, type Data } from "../../common/objects.ts";
import { DataField, type Cleaning } from "./fields.ts";

/** Any object, such as `flags`. */
export class ObjectField extends DataField {
  constructor(initial: Data = {}) {
    super({}, { required: true, initial });
  }

  protected cast(value: unknown, path: string, cleaning: Cleaning): unknown {
    return isData(value) ? value : this.changed(value, {}, path, cleaning);
  }

  protected check(value: unknown, path: string): string[] {
    return isData(value) ? [] : [`${path} must be an object`];
  }
}

export class OwnershipField extends ObjectField {
  protected override check(value: unknown, path: string): string[] {
    const levels: unknown[] = Object.values(OWNERSHIP);
    const isValid = Object.entries(value as Data).every(
      ([key, level]) => (key === "default" || ID_PATTERN.test(key)) && levels.includes(level),
    );
    return isValid ? [] : [`${path} must map user ids to ownership levels`];
  }
}

/** A document's own id, or a reference to another, which may be given as that document. */
export class IdField extends DataField {
  constructor() {
    super({}, { required: true, nullable: true });
  }

  protected cast(value: unknown): unknown {
    return isData(value) ? value._id : value;
  }

  protected check(value: unknown, path: string): string[] {
    return typeof value === "string" && ID_PATTERN.test(value)
      ? []
      : [`${path} must be 16 letters or digits`];
  }
}

export class ImageField extends DataField {
  constructor(initial: string | null = null) {
    super({}, { required: true, nullable: true, initial });
  }

  protected cast(value: unknown): unknown {
    return value === "" ? null : String(value);
  }

  protected check(value: unknown, path: string): string[] {
    const isImage = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(
      String(value),
    );
    return isImage ? [] : [`${path} does not have a valid image file extension`];
  }
}

/** An evaluated Roll, stored as a JSON string. */
export class RollField extends DataField {
  constructor() {
    super({}, { required: true });
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected check(value: unknown, path: string): string[] {
    return String(value).includes('"evaluated":true') ? [] : [`${path} must be an evaluated Roll`];
  }
}
