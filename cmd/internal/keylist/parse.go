package keylist

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/hostfile"
)

// Read returns the good keys of a file, and what is wrong with each other line.
func Read(path string) (keys List, bad []error, err error) {
	lines, err := hostfile.Lines(path, 64)
	keys, bad = parseLines(path, lines)
	return keys, bad, err
}

func parseLines(source string, lines []string) (keys List, bad []error) {
	lastLine := "" // of the block that is being skipped
	for i, whole := range lines {
		whole = strings.TrimSpace(strings.ReplaceAll(whole, "\ufeff", "")) // files that were joined keep their byte-order marks
		for _, line := range splitJoined(whole) {
			key, err := parse(line)
			switch {
			case line == "" || line[0] == '#':
			case err == nil:
				keys, lastLine = append(keys, key), ""
			case lastLine == "":
				bad = append(bad, fmt.Errorf("%s: line %d %w", source, i+1, err))
				if block, ok := errors.AsType[*multilineKeyError](err); ok {
					lastLine = block.lastLine
				}
			case strings.Contains(line, lastLine):
				lastLine = ""
			}
		}
	}
	return keys, bad
}

const keyType = `(?:ssh-(?:ed25519|rsa|dss)|ecdsa-sha2-nistp\d+|sk-(?:ssh-ed25519|ecdsa-sha2-nistp256)@openssh\.com)`

// joinedKey matches a key that follows other text without a space. So it has no options,
// which would be lost in the comment before it. In "was:KEY" or "(KEY)" it is part of that comment.
var joinedKey = regexp.MustCompile(`([^\s:("'])(` + keyType + ` AAAA)`)

// splitJoined separates keys that cat or >> have put on one line, because a file had no last newline.
func splitJoined(line string) []string {
	parts := strings.Split(joinedKey.ReplaceAllString(line, "$1\n$2"), "\n")
	if _, err := parse(parts[0]); err != nil || strings.Contains(line, "#") { // a key after # is not meant to get in
		return []string{line}
	}
	return parts
}

// multilineKeyError is for a key in a format of several lines. The whole key gets one error, and not one for each
// line.
type multilineKeyError struct {
	firstLine *regexp.Regexp
	lastLine  string
	advice    string
}

func (f *multilineKeyError) Error() string { return f.advice }

var multilineKeyErrors = []*multilineKeyError{
	{regexp.MustCompile(`^-+ BEGIN SSH2 PUBLIC KEY`), "- END ",
		"begins a public key as PuTTYgen or ssh-keygen -e saves it: list the line that ssh-keygen -i -f FILE prints"},
	{regexp.MustCompile(`^-+BEGIN RSA PUBLIC KEY`), "-END ",
		"begins a public key in the PEM format: list the line that ssh-keygen -i -m PEM -f FILE prints"},
	{regexp.MustCompile(`^-+BEGIN PUBLIC KEY`), "-END ",
		"begins a public key in the PKCS8 format: list the line that ssh-keygen -i -m PKCS8 -f FILE prints"},
	{regexp.MustCompile(`^-+ ?BEGIN [\w ]*PRIVATE KEY`), "END ",
		"begins a private key, which must stay secret: list its .pub file, or the line that ssh-keygen -y -f FILE prints"},
	{regexp.MustCompile(`^PuTTY-User-Key-File-`), "Private-MAC:",
		"begins a private key of PuTTY's, which must stay secret: list the line that PuTTYgen shows for authorized_keys, or that puttygen -L FILE prints"},
	{regexp.MustCompile(`^` + keyType + `( AAAA\S*)?$`), " ", // the comment follows its last piece
		"begins a key that is cut short, or broken over several lines as by an e-mail: put all of it on one line"},
}

const fingerprintPrefix = "SHA256:"

var (
	errNoKey   = errors.New("is not a public key")
	errTwoKeys = errors.New("has more than one key, as when a file without a last newline is joined to another: give each a line of its own")
	errNoType  = errors.New("is a key without its type, such as ssh-ed25519: list the whole line of its .pub file")
	errNotUTF8 = errors.New("is in another encoding: save the file as UTF-8")
	errMD5     = errors.New("is an MD5 fingerprint: list the key, or the SHA256 fingerprint that ssh-keygen -lf FILE prints")

	// listedFingerprint also takes what stands before it in ssh-keygen -l and in PuTTYgen: the key's size and type.
	listedFingerprint = regexp.MustCompile(`^(?:(?:[\w@.-]+\s+)?\d+\s+)?` + fingerprintPrefix + `(\S*)`)
	md5Fingerprint    = regexp.MustCompile(`\b([0-9a-f]{2}:){15}[0-9a-f]{2}\b`)
	keyOrFingerprint  = regexp.MustCompile(`\sAAAA[A-Za-z0-9+/]{40,}|` + fingerprintPrefix + `[A-Za-z0-9+/]{43}`)
)

// parse reads a public key, which may have options, or its SHA256 fingerprint. Either may have a comment.
func parse(line string) (Key, error) {
	key, err := parseFirstKey(line)
	// A key's comment may be its own fingerprint. Any other key there would be dropped without a word.
	found := keyOrFingerprint.FindAllString(line, -1)
	if len(found) > 1 && slices.ContainsFunc(found[1:], func(other string) bool { return other != key.Fingerprint }) {
		return Key{}, errTwoKeys
	}
	return key, err
}

func parseFirstKey(line string) (key Key, err error) {
	if found := listedFingerprint.FindStringSubmatch(line); found != nil {
		if sum, err := base64.RawStdEncoding.DecodeString(found[1]); err != nil || len(sum) != sha256.Size {
			return Key{}, errNoKey
		}
		return Key{Fingerprint: fingerprintPrefix + found[1]}, nil
	}
	public, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return Key{}, whyNoKey(line)
	}
	key.Fingerprint = Fingerprint(public)
	for _, option := range options {
		if err := key.applyOption(option); err != nil {
			return Key{}, fmt.Errorf("has an option that cannot be kept: %w", err)
		}
	}
	return key, nil
}

func whyNoKey(line string) error {
	for _, format := range multilineKeyErrors {
		if format.firstLine.MatchString(line) {
			return format
		}
	}
	switch {
	case strings.ContainsRune(line, 0):
		return errNotUTF8
	case md5Fingerprint.MatchString(line):
		return errMD5
	case strings.HasPrefix(line, "AAAA"):
		return errNoType
	}
	return errNoKey
}
