// Runs the corpus on the file `input`, and writes the file `output`.
using Mote.Generated;

byte[] input = File.ReadAllBytes("input");
byte[] output = new byte[input.Length * CorpusModule.CorpusExpansion];
RunModule.CorpusRun(output, input);
File.WriteAllBytes("output", output);
