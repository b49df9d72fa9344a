// The conformance driver answers the requests of docs/driver.md through the public package.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"math"
	"os"
	"strings"

	"mote.example/mote"
)

// operations is filled by the file of each topic.
var operations = map[string]func(*request){}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, math.MaxInt)
	for lines.Scan() {
		fmt.Println(answer(lines.Text()))
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
}

func answer(line string) (text string) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			text = string(cause)
		default:
			panic(cause)
		}
	}()
	r := &request{arguments: strings.Split(line, " "), outputs: []string{"ok"}}
	choose(r, operations)(r)
	return strings.Join(r.outputs, " ")
}

// refusal is the answer to a request that ends early. Any other panic is a fault of the library.
type refusal string

const unsupported = refusal("unsupported")

func statusName(err error) string {
	if err == nil {
		return "ok"
	}
	var cause mote.Error
	if !errors.As(err, &cause) {
		panic(err)
	}
	return cause.Name()
}

// check ends the request at the library's first error.
func check(err error) {
	if err != nil {
		panic(refusal("reject " + statusName(err)))
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// known ends the request if an argument could not be converted.
func known[T any](value T, err error) T {
	if err != nil {
		panic(unsupported)
	}
	return value
}
