import static example.mote.core.Corpus.CORPUS_EXPANSION;
import static example.mote.core.Run.corpusRun;

import java.io.IOException;

/** Runs the corpus, from standard input to standard output. */
final class Runner {
  private Runner() {}

  public static void main(String[] arguments) throws IOException {
    byte[] input = System.in.readAllBytes();
    byte[] output = new byte[CORPUS_EXPANSION * input.length];
    corpusRun(output, input);
    System.out.write(output);
    System.out.flush();
  }
}
