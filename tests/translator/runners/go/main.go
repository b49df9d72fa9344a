// Pipes standard input through the corpus.
package main

import (
	"io"
	"log"
	"os"

	"mote.example/mote/internal/generated"
)

func main() {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	output := make([]byte, len(input)*generated.CorpusExpansion)
	generated.CorpusRun(output, input)
	if _, err := os.Stdout.Write(output); err != nil {
		log.Fatal(err)
	}
}
