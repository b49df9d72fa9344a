package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import example.mote.AesKey;
import example.mote.Curves;
import example.mote.EddsaPublicKey;
import example.mote.EddsaSecretKey;
import example.mote.Gcm;
import example.mote.Hash;
import example.mote.Kdf;
import example.mote.KeyFile;
import example.mote.KeyFormat;
import example.mote.VerificationException;
import example.mote.XdhPublicKey;
import example.mote.XdhSecretKey;
import java.security.SecureRandom;
import java.util.Arrays;

/** Agrees on a key, encrypts with it, and signs. */
public final class Example {
  private Example() {}

  public static void main(String[] arguments) {
    byte[] none = {};
    byte[] message = "Meet at noon".getBytes(UTF_8);

    try (XdhSecretKey alice = XdhSecretKey.generate(Curves.CURVE25519);
        XdhSecretKey bob = XdhSecretKey.generate(Curves.CURVE25519);
        AesKey sending = derive(alice, bob.publicKey());
        AesKey receiving = derive(bob, alice.publicKey())) {
      byte[] nonce = new byte[Gcm.NONCE_SIZE];
      new SecureRandom().nextBytes(nonce);
      byte[] sealed = Gcm.seal(sending, nonce, none, message);
      System.out.println(
          "Bob reads: " + new String(Gcm.open(receiving, nonce, none, sealed), UTF_8));
    }

    try (EddsaSecretKey key = EddsaSecretKey.generate(Curves.ED25519)) {
      byte[] signature = key.sign(message);
      byte[] pem = KeyFile.write(key.publicKey(), KeyFormat.PEM);
      EddsaPublicKey publicKey = KeyFile.readEddsaPublicKey(Curves.ED25519, pem);
      publicKey.verify(message, signature);
      System.out.println("The signature is valid");
      try {
        publicKey.verify("Meet at dawn".getBytes(UTF_8), signature);
        throw new AssertionError("a forgery was accepted");
      } catch (VerificationException e) {
        System.out.println("A changed message gives " + e.getMessage());
      }
    }
  }

  private static AesKey derive(XdhSecretKey own, XdhPublicKey peer) {
    byte[] shared = own.agree(peer);
    byte[] key = Kdf.hkdf(Hash.SHA256, shared, new byte[0], "example".getBytes(UTF_8), 32);
    try {
      return AesKey.of(key);
    } finally {
      Arrays.fill(shared, (byte) 0);
      Arrays.fill(key, (byte) 0);
    }
  }
}
