export class CertificateError extends Error {}

/** One element of ASN.1 in its distinguished encoding. */
export class Der {
  constructor(
    readonly tag: number,
    readonly content: Buffer,
    /** With the tag and the length. */
    readonly raw: Buffer,
  ) {}

  /** The element at the start of the bytes. */
  static read(bytes: Buffer): Der {
    const [tag, first] = bytes;
    if (tag === undefined || first === undefined) throw malformed();
    const lengthBytes = first < 0x80 ? 0 : first - 0x80;
    const start = 2 + lengthBytes;
    if (first === 0x80 || lengthBytes > 4 || start > bytes.length) throw malformed();
    const end = start + (lengthBytes === 0 ? first : bytes.readUIntBE(2, lengthBytes));
    if (end > bytes.length) throw malformed();
    return new Der(tag, bytes.subarray(start, end), bytes.subarray(0, end));
  }

  children(): Der[] {
    const children: Der[] = [];
    for (let rest = this.content; rest.length > 0; ) {
      const child = Der.read(rest);
      children.push(child);
      rest = rest.subarray(child.raw.length);
    }
    return children;
  }

  /** A negative index counts from the end. */
  child(index: number): Der {
    const child = this.children().at(index);
    if (!child) throw malformed();
    return child;
  }

  /** The children marked `[number]`. */
  marked(number: number): Der[] {
    return this.children().filter(({ tag }) => (tag & 0xdf) === 0x80 + number);
  }

  integer(): bigint {
    return BigInt(`0x0${this.content.toString('hex')}`);
  }

  /** The bytes of a bit string. */
  bits(): Buffer {
    return this.content.subarray(1);
  }

  text(): string {
    const isUtf16 = this.tag === 0x1e && this.content.length % 2 === 0;
    return isUtf16 ? Buffer.from(this.content).swap16().toString('utf16le') : this.content.toString();
  }

  objectId(): number[] {
    const arcs: number[] = [];
    let arc = 0;
    for (const byte of this.content) {
      arc = arc * 128 + (byte & 0x7f);
      if (arc > Number.MAX_SAFE_INTEGER) throw malformed();
      if (byte >= 0x80) continue;
      arcs.push(arc);
      arc = 0;
    }
    const [joined = 0, ...rest] = arcs;
    const top = Math.min(Math.floor(joined / 40), 2);
    return [top, joined - top * 40, ...rest];
  }

  dottedId(): string {
    return this.objectId().join('.');
  }

  /** In RFC 3339 form. */
  time(): string {
    const text = this.text();
    const century = this.tag === 0x17 ? (text < '50' ? '20' : '19') : '';
    if (!/^\d{14}Z$/.test(century + text)) throw malformed();
    return (century + text).replace(/(....)(..)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:$6');
  }
}

function malformed(): CertificateError {
  return new CertificateError('the certificate is malformed');
}
