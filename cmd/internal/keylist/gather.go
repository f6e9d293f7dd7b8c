package keylist

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"tsuefa/cmd/internal/hostfile"
)

// Gather reads items that are each a public key, a SHA256 fingerprint or a file of those. A bad line beside good ones
// is returned in skipped. Every other fault is an error.
func Gather(items ...string) (all List, skipped []error, err error) {
	for _, item := range items {
		keys, bad, err := keysOrFile(strings.TrimSpace(item))
		if err != nil {
			return nil, nil, err
		}
		if len(keys) == 0 && len(bad) > 0 {
			return nil, nil, errors.Join(bad...)
		}
		all, skipped = append(all, keys...), append(skipped, bad...)
	}
	return all, skipped, nil
}

func keysOrFile(item string) (keys List, bad []error, err error) {
	if strings.Contains(item, "\n") || len(splitJoined(item)) > 1 { // as from "$(cat *.pub)"
		keys, bad = parseLines("the value", strings.Split(item, "\n"))
		return keys, bad, nil
	}
	switch key, err := parse(item); {
	case err == nil:
		return List{key}, nil, nil
	case !errors.Is(err, errNoKey):
		return nil, nil, fmt.Errorf("the value %w", err)
	}
	path, err := hostfile.Path(item)
	if err == nil {
		keys, bad, err = Read(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf(`%q is neither a public key, a SHA256 fingerprint nor a file. Commas separate these; write one within a key as \,`, item)
	}
	return keys, bad, err
}
