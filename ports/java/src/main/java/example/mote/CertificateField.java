package example.mote;

import static example.mote.Calls.atMost;
import static example.mote.core.X509.X509_TEXT_EXPANSION;
import static example.mote.core.X509Fields.x509NextAttribute;
import static example.mote.core.X509Fields.x509NextItem;
import static example.mote.core.X509Text.x509Text;
import static java.nio.charset.StandardCharsets.UTF_8;

import example.mote.core.X509;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A part of a certificate, such as a name or an object identifier. */
public final class CertificateField {
  private final byte[] der;
  private final X509.X509Field core = new X509.X509Field();

  CertificateField(byte[] der, X509.X509Field core) {
    this.der = der;
    this.core.set(core);
  }

  /** Returns what the field holds, and so what its text is. */
  public X509Kind kind() {
    return core.kind;
  }

  /** Returns the field's bytes. */
  public byte[] bytes() {
    return Arrays.copyOfRange(der, core.start, core.start + core.size);
  }

  /** Returns the text. Only an attribute's value can have characters that control a terminal. */
  public String text() {
    int capacity = X509_TEXT_EXPANSION * core.size;
    return new String(
        atMost(capacity, (text, written) -> x509Text(text, written, core, der)), UTF_8);
  }

  /** Returns the attributes of a distinguished name, in the certificate's order. */
  public List<Attribute> attributes() {
    List<Attribute> attributes = new ArrayList<>();
    X509.X509Attribute next = new X509.X509Attribute();
    while (kind() == X509Kind.NAME && x509NextAttribute(next, core, der)) {
      attributes.add(
          new Attribute(
              new CertificateField(der, next.oid), new CertificateField(der, next.value)));
    }
    return attributes;
  }

  List<CertificateField> items() {
    List<CertificateField> items = new ArrayList<>();
    X509.X509Field next = new X509.X509Field();
    while (x509NextItem(next, core, der)) {
      items.add(new CertificateField(der, next));
    }
    return items;
  }

  /** Returns the text if that is safe to print, and otherwise the kind. */
  @Override
  public String toString() {
    return kind() == X509Kind.STRING ? kind().toString() : text();
  }

  /** One attribute of a distinguished name. */
  public static final class Attribute {
    private final CertificateField oid;
    private final CertificateField value;

    private Attribute(CertificateField oid, CertificateField value) {
      this.oid = oid;
      this.value = value;
    }

    /** Returns the attribute's type, such as "2.5.4.3" for a common name. */
    public String oid() {
      return oid.text();
    }

    /** Returns the value, in whose text nothing is escaped. */
    public CertificateField value() {
      return value;
    }
  }
}
