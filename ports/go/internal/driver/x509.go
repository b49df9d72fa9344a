package main

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"mote.example/mote"
)

func init() {
	maps.Copy(operations, map[string]func(*request){
		"x509-verify":     x509Verify,
		"x509-check":      func(r *request) { check(mote.VerifyX509(r.chain())) },
		"x509-check-host": x509CheckHost,
		"x509-import":     x509Import,
		"x509-fields":     x509Fields,
	})
}

var kinds = map[string]mote.X509Kind{
	"bytes": mote.X509KindBytes, "name": mote.X509KindName, "oid": mote.X509KindOID,
	"dns": mote.X509KindDNS, "email": mote.X509KindEmail, "uri": mote.X509KindURI, "ip": mote.X509KindIP,
}

func (r *request) time() time.Time {
	return time.Unix(int64(known(strconv.ParseUint(r.word(), 10, 53))), 0)
}

func (r *request) chain() (leaf []byte, options mote.X509Options) {
	options = mote.X509Options{
		Time: r.time(), HasNoClock: r.number() != 0,
		Purposes: mote.X509Purpose(r.word32()), KeyUsage: mote.X509Usage(r.word32()), Roots: r.bytes(),
	}
	leaf, options.Intermediates = r.bytes(), r.bytes()
	return leaf, options
}

func x509Verify(r *request) {
	at, roots, leaf := r.time(), r.bytes(), r.bytes()
	check(mote.VerifyX509(leaf, mote.X509Options{Time: at, Roots: roots, Intermediates: slices.Concat(r.rest()...)}))
}

func x509CheckHost(r *request) {
	host := string(r.bytes())
	leaf, options := r.chain()
	check(mote.VerifyX509Host(host, leaf, options))
}

func x509Import(r *request) {
	bundle := must(mote.ImportX509Bundle(r.bytes()))
	certificates := must(mote.SplitX509Bundle(bundle))
	for _, der := range certificates {
		must(mote.ParseX509Certificate(der))
	}
	r.give(bundle, nil)
	r.say(strconv.Itoa(len(certificates)))
}

func x509Fields(r *request) {
	c := must(mote.ParseX509Certificate(r.bytes()))
	var text bytes.Buffer
	line := func(words ...any) { fmt.Fprintln(&text, words...) }
	name := func(label string, name mote.X509Name) {
		line(label, name)
		for _, attribute := range name.Attributes() {
			line("attribute", attribute.OID, must(attribute.Value.Text()))
		}
	}
	optional := func(number uint32, isPresent bool) int64 {
		if !isPresent {
			return -1
		}
		return int64(number)
	}
	line("version", c.Version)
	line("serial", c.Serial)
	line("signature-algorithm", c.SignatureAlgorithm)
	name("issuer", c.Issuer)
	name("subject", c.Subject)
	line("not-before", c.NotBefore.Unix())
	line("not-after", c.NotAfter.Unix())
	line("key-algorithm", c.KeyAlgorithm)
	line("public-key", c.PublicKey)
	line("ca", nameOf(c.IsCA, flags))
	line("path-length", optional(c.PathLength, c.HasPathLength))
	line("key-usage", optional(uint32(c.KeyUsage), c.HasKeyUsage))
	line("purposes", c.Purposes)
	line("name-constraints", nameOf(len(c.NameConstraints.Bytes()) > 0, flags))
	line("unknown-critical", nameOf(c.HasUnknownCriticalExtension, flags))
	for _, purpose := range c.ExtendedKeyUsage {
		line("purpose", purpose)
	}
	for _, alternative := range c.AlternativeNames {
		line(nameOf(alternative.Kind(), kinds), alternative)
	}
	r.give(text.Bytes(), nil)
}
