package example.mote.driver;

import example.mote.Hash;
import example.mote.KeyFile;
import example.mote.KeyFormat;
import example.mote.Rsa;
import example.mote.RsaPublicKey;
import example.mote.RsaSecretKey;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** RSA and its key files. */
final class RsaOperations {
  private RsaOperations() {}

  static void addTo(Map<String, Consumer<Request>> table) {
    table.put("rsa-generate", r -> r.give(RsaSecretKey.generate(r.number(), r.random()).encode()));
    table.put("rsa-public", r -> r.give(secretKey(r).publicKey().encode()));
    table.put("rsa-sign", pkcs1((r, hash) -> r.give(Rsa.signPkcs1(secretKey(r), hash, r.bytes()))));
    table.put(
        "rsa-verify",
        pkcs1((r, hash) -> Rsa.verifyPkcs1(publicKey(r), hash, r.bytes(), r.bytes())));
    table.put(
        "rsa-sign-pss",
        hashed((r, hash) -> r.give(Rsa.signPss(secretKey(r), hash, r.bytes(), r.random()))));
    table.put("rsa-verify-pss", hashed(RsaOperations::verifyPss));
    table.put(
        "rsa-encrypt",
        hashed(
            (r, hash) ->
                r.give(Rsa.encrypt(publicKey(r), hash, r.bytes(), r.bytes(), r.random()))));
    table.put(
        "rsa-decrypt",
        hashed((r, hash) -> r.give(Rsa.decrypt(secretKey(r), hash, r.bytes(), r.bytes()))));
    table.put("rsa-export", r -> r.give(write(r)));
    table.put("rsa-import", r -> r.give(read(r.isSecret(), r.bytes())));
  }

  private static Consumer<Request> hashed(BiConsumer<Request, Hash> operation) {
    return r -> operation.accept(r, r.hash());
  }

  private static Consumer<Request> pkcs1(BiConsumer<Request, Hash> operation) {
    return r -> {
      r.require(r.word().equals("pkcs1"));
      operation.accept(r, r.hash());
    };
  }

  private static RsaSecretKey secretKey(Request r) {
    return RsaSecretKey.decode(r.bytes());
  }

  private static RsaPublicKey publicKey(Request r) {
    return RsaPublicKey.decode(r.bytes());
  }

  private static void verifyPss(Request r, Hash hash) {
    RsaPublicKey key = publicKey(r);
    byte[] message = r.bytes();
    byte[] signature = r.bytes();
    Rsa.verifyPss(key, hash, r.hasMore() ? r.number() : Rsa.ANY_SALT_SIZE, message, signature);
  }

  private static byte[] write(Request r) {
    boolean isSecret = r.isSecret();
    KeyFormat format = r.choice(KeyFormat.class);
    return isSecret ? KeyFile.write(secretKey(r), format) : KeyFile.write(publicKey(r), format);
  }

  private static byte[] read(boolean isSecret, byte[] file) {
    return isSecret
        ? KeyFile.readRsaSecretKey(file).encode()
        : KeyFile.readRsaPublicKey(file).encode();
  }
}
