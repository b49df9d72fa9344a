package mote

import (
	"slices"
	"strconv"
	"time"

	"mote.example/mote/internal/generated"
)

// The lengths of the longest certificate, and of the longest file or bundle.
const (
	X509CertificateLimit = generated.X509CertificateLimitKiB << 10
	X509BundleLimit      = generated.X509BundleLimitKiB << 10
)

// X509Usage is a set of things that a key may do.
type X509Usage uint32

// The bits of a key usage.
const (
	X509UsageDigitalSignature   X509Usage = generated.X509UsageDigitalSignature
	X509UsageContentCommitment  X509Usage = generated.X509UsageContentCommitment
	X509UsageKeyEncipherment    X509Usage = generated.X509UsageKeyEncipherment
	X509UsageDataEncipherment   X509Usage = generated.X509UsageDataEncipherment
	X509UsageKeyAgreement       X509Usage = generated.X509UsageKeyAgreement
	X509UsageCertificateSigning X509Usage = generated.X509UsageCertificateSigning
	X509UsageCRLSigning         X509Usage = generated.X509UsageCRLSigning
	X509UsageEncipherOnly       X509Usage = generated.X509UsageEncipherOnly
	X509UsageDecipherOnly       X509Usage = generated.X509UsageDecipherOnly
	X509UsageAll                X509Usage = generated.X509UsageAll
)

// X509Purpose is a set of purposes, which an extended key usage lists.
type X509Purpose uint32

// The bits of a set of purposes.
const (
	X509PurposeServer       X509Purpose = generated.X509PurposeServer
	X509PurposeClient       X509Purpose = generated.X509PurposeClient
	X509PurposeCodeSigning  X509Purpose = generated.X509PurposeCodeSigning
	X509PurposeEmail        X509Purpose = generated.X509PurposeEmail
	X509PurposeTimeStamping X509Purpose = generated.X509PurposeTimeStamping
	X509PurposeOCSPSigning  X509Purpose = generated.X509PurposeOCSPSigning
	X509PurposeAll          X509Purpose = generated.X509PurposeAll
)

// ImportX509Bundle makes a bundle, DER certificates one after another, of those in a DER or PEM
// file. Other PEM blocks and text are passed over.
func ImportX509Bundle(file []byte) ([]byte, error) {
	return upTo(min(len(file), X509BundleLimit), func(bundle []byte, written *int) generated.Status {
		return generated.X509BundleImport(bundle, written, file)
	})
}

// SplitX509Bundle returns a bundle's certificates, as slices of it. A damaged remainder comes as
// one last slice, which [ParseX509Certificate] refuses.
func SplitX509Bundle(bundle []byte) ([][]byte, error) {
	if len(bundle) > X509BundleLimit {
		return nil, ErrBundleTooLarge
	}
	var certificates [][]byte
	for next := (generated.X509Field{}); generated.X509NextCertificate(&next, bundle); {
		certificates = append(certificates, slices.Clip(bundle[next.Start:][:next.Size]))
	}
	return certificates, nil
}

// X509Certificate is what a certificate says. None of it can be trusted until [VerifyX509] or
// [VerifyX509Host] has validated its chain.
type X509Certificate struct {
	// Version is 1, 2 or 3.
	Version int
	// Serial is big-endian and signed, as the certificate has it.
	Serial             X509Field
	SignatureAlgorithm X509Field
	Issuer, Subject    X509Name
	// The certificate is valid at both times.
	NotBefore, NotAfter time.Time
	KeyAlgorithm        X509Field
	// PublicKey is a SubjectPublicKeyInfo, whose bytes [ImportECPublicKey] and its like read.
	PublicKey X509Field
	IsCA      bool
	// PathLength is how many intermediates may stand below this certificate, if it HasPathLength.
	PathLength    uint32
	HasPathLength bool
	// KeyUsage has every bit, unless the certificate HasKeyUsage.
	KeyUsage    X509Usage
	HasKeyUsage bool
	// Purposes is all but time stamping and OCSP signing, if there is no extended key usage or it
	// allows any.
	Purposes X509Purpose
	// ExtendedKeyUsage is object identifiers.
	ExtendedKeyUsage []X509Field
	// AlternativeNames has a name of a form with no kind as its whole DER.
	AlternativeNames            []X509Field
	NameConstraints             X509Field
	HasUnknownCriticalExtension bool
}

// ParseX509Certificate reads one DER certificate, and keeps no reference to it.
func ParseX509Certificate(der []byte) (*X509Certificate, error) {
	var core generated.X509Certificate
	if err := check(generated.X509Parse(&core, der)); err != nil {
		return nil, err
	}
	der = slices.Clone(der)
	return &X509Certificate{
		Version:                     int(core.Version),
		Serial:                      X509Field{core.Serial, der},
		SignatureAlgorithm:          X509Field{core.SignatureAlgorithm, der},
		Issuer:                      X509Name{X509Field{core.Issuer, der}},
		Subject:                     X509Name{X509Field{core.Subject, der}},
		NotBefore:                   time.Unix(core.NotBefore, 0).UTC(),
		NotAfter:                    time.Unix(core.NotAfter, 0).UTC(),
		KeyAlgorithm:                X509Field{core.KeyAlgorithm, der},
		PublicKey:                   X509Field{core.PublicKey, der},
		IsCA:                        core.IsCA,
		PathLength:                  core.PathLength,
		HasPathLength:               core.HasPathLength,
		KeyUsage:                    X509Usage(core.KeyUsage),
		HasKeyUsage:                 core.HasKeyUsage,
		Purposes:                    X509Purpose(core.Purposes),
		ExtendedKeyUsage:            x509Items(&core.ExtendedKeyUsage, der),
		AlternativeNames:            x509Items(&core.AlternativeNames, der),
		NameConstraints:             X509Field{core.NameConstraints, der},
		HasUnknownCriticalExtension: core.HasUnknownCriticalExtension,
	}, nil
}

func x509Items(list *generated.X509Field, der []byte) (items []X509Field) {
	for item := (generated.X509Field{}); generated.X509NextItem(&item, list, der); {
		items = append(items, X509Field{item, der})
	}
	return items
}

// X509Field is a part of a certificate. One that is absent has no bytes.
type X509Field struct {
	core generated.X509Field
	der  []byte
}

// Kind tells what the field holds, and so what its text is.
func (f X509Field) Kind() X509Kind {
	return X509Kind(f.core.Kind)
}

// Bytes returns a copy of the field.
func (f X509Field) Bytes() []byte {
	return slices.Clone(f.der[f.core.Start:][:f.core.Size])
}

// Text returns the field as UTF-8. That of an [X509KindString] has nothing escaped, so it could
// control a terminal: print [X509Field.String].
func (f X509Field) Text() (string, error) {
	text, err := upTo(generated.X509TextExpansion*f.core.Size, func(text []byte, written *int) generated.Status {
		return generated.X509Text(text, written, &f.core, f.der)
	})
	return string(text), err
}

// String returns text that is safe to print. That of an [X509KindString] is quoted.
func (f X509Field) String() string {
	text, err := f.Text()
	switch {
	case err != nil:
		return "(" + err.Error() + ")"
	case f.Kind() == X509KindString:
		return strconv.Quote(text)
	}
	return text
}

// X509Name is a distinguished name. Its text is that of RFC 4514: "CN=Device 7,O=Example".
type X509Name struct {
	X509Field
}

// X509Attribute is one attribute of a distinguished name.
type X509Attribute struct {
	OID, Value X509Field
}

// Attributes returns the name's attributes, in the certificate's order.
func (n X509Name) Attributes() []X509Attribute {
	var attributes []X509Attribute
	for next := (generated.X509Attribute{}); generated.X509NextAttribute(&next, &n.core, n.der); {
		attributes = append(attributes, X509Attribute{X509Field{next.OID, n.der}, X509Field{next.Value, n.der}})
	}
	return attributes
}
