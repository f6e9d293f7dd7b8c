package keylist

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"
)

// Gather reads public keys, SHA256 fingerprints and files of those, with commas
// between them. The only fault that is no error is a bad line in a file that has good ones.
func Gather(text string) (all List, skipped []error, err error) {
	for _, item := range split(text) {
		keys, bad, err := keyOrFile(strings.TrimSpace(item))
		if err != nil || len(keys) == 0 && len(bad) > 0 {
			return nil, nil, cmp.Or(err, errors.Join(bad...))
		}
		all, skipped = append(all, keys...), append(skipped, bad...)
	}
	return all, skipped, nil
}

func keyOrFile(item string) (keys List, bad []error, err error) {
	switch key, _, err := parse(item); {
	case err == nil:
		return List{key}, nil, nil
	case !errors.Is(err, errNoKey):
		return nil, nil, fmt.Errorf("the key %w", err)
	}
	if keys, bad, err = Read(item); errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%q is neither a public key, a SHA256 fingerprint nor a file", item)
	}
	return keys, bad, err
}

// split leaves a key the commas in its options and in its comment.
func split(text string) (items []string) {
	for _, part := range kong.SplitEscaped(text, ',') {
		if last := len(items) - 1; last >= 0 && continues(items[last], strings.TrimSpace(part)) {
			items[last] += "," + part
		} else {
			items = append(items, part)
		}
	}
	return items
}

var (
	option  = regexp.MustCompile(`^\s*((restrict|no-[\w-]+)(,|$)|[\w-]+=")`)
	keyLike = regexp.MustCompile(`^` + fingerprintPrefix + `|\sAAAA|\.pub$`)
)

// continues takes for a comment nothing that was meant as a key or a file, even with a typo.
func continues(item, part string) bool {
	_, comment, err := parse(item)
	if errors.Is(err, errNoKey) {
		return option.MatchString(item)
	}
	if comment == "" || keyLike.MatchString(part) || option.MatchString(part) || filepath.IsAbs(part) {
		return false
	}
	keys, _, _ := Read(part)
	return len(keys) == 0
}
